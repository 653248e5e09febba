#include "bot/net/http.h"
#include "tests/unit/unit.h"

#include <arpa/inet.h>
#include <dlfcn.h>
#include <netdb.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { HANG_S = 60 };

static atomic_int look_ups_begun, look_ups_ended;

/* Takes the place of the C library's, for libcurl too, so no resolver is ever asked. */
/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
int getaddrinfo(__attribute__((unused)) const char *name, __attribute__((unused)) const char *port,
                __attribute__((unused)) const struct addrinfo *hints,
                __attribute__((unused)) struct addrinfo **out)
{
    look_ups_begun++;
    sleep(HANG_S);
    look_ups_ended++;
    return EAI_AGAIN;
}

struct outcome {
    bool has_come, is_too_large;
    int status;
    char error[200];
    bool may_have_arrived;
};

static void note(void *context, const struct http_response *response)
{
    struct outcome *outcome = context;
    *outcome = (struct outcome){true, response->is_too_large, response->status, "",
                                response->may_have_arrived};
    snprintf(outcome->error, sizeof outcome->error, "%s", response->error ? response->error : "");
}

static struct http *start_hung_look_up(int64_t timeout_ms, struct outcome *outcome)
{
    assert_int_equal((uintptr_t)dlsym(RTLD_DEFAULT, "getaddrinfo"), (uintptr_t)getaddrinfo);
    struct http *http = http_open(NULL);
    int before = look_ups_begun;
    http_start(http,
               &(struct http_request){.url = "http://hung.invalid/", .timeout_ms = timeout_ms},
               note, outcome);
    while (look_ups_begun == before && !outcome->has_come)
        http_wait(http, NULL, 0, 10);
    return http;
}

TEST(a_request_times_out_without_waiting_for_its_look_up)
{
    struct outcome outcome = {0};
    struct http *http = start_hung_look_up(500, &outcome);
    while (!outcome.has_come)
        http_wait(http, NULL, 0, 10);
    assert_non_null(strstr(outcome.error, "timed out"));
    assert_false(outcome.may_have_arrived);
    assert_int_equal(look_ups_ended, 0);
    http_close(http);
}

TEST(closing_does_not_wait_for_a_look_up)
{
    struct outcome outcome = {0};
    http_close(start_hung_look_up(0, &outcome));
    assert_false(outcome.has_come);
    assert_int_equal(look_ups_ended, 0);
}

/* From a server of our own on loopback. */
static struct outcome fetch_ten_bytes(size_t most_bytes)
{
    static const char answer[] = "HTTP/1.1 200 OK\r\nContent-Length: 10\r\n\r\n0123456789";
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    int server = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0), client = -1;
    if (server < 0 || bind(server, (struct sockaddr *)&address, size) || listen(server, 1) ||
        getsockname(server, (struct sockaddr *)&address, &size))
        abort();
    char url[40], request[400];
    snprintf(url, sizeof url, "http://127.0.0.1:%d/", ntohs(address.sin_port));
    struct outcome outcome = {0};
    struct http *http = http_open(NULL);
    http_start(http, &(struct http_request){.url = url, .most_bytes = most_bytes}, note, &outcome);
    while (!outcome.has_come) {
        http_wait(http, NULL, 0, 10);
        if (client < 0)
            client = accept4(server, NULL, NULL, SOCK_NONBLOCK);
        else if (read(client, request, sizeof request) > 0)
            assert_int_equal(write(client, answer, strlen(answer)), strlen(answer));
    }
    http_close(http);
    if (client >= 0)
        close(client);
    close(server);
    return outcome;
}

TEST(a_response_over_the_limit_is_called_that)
{
    assert_int_equal(fetch_ten_bytes(10).status, 200);
    struct outcome outcome = fetch_ten_bytes(9);
    assert_true(outcome.is_too_large);
    assert_true(outcome.may_have_arrived);
    assert_int_equal(outcome.status, 0);
    assert_string_equal(outcome.error, "the response is over the size limit of 9 bytes");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_request_times_out_without_waiting_for_its_look_up),
        cmocka_unit_test(closing_does_not_wait_for_a_look_up),
        cmocka_unit_test(a_response_over_the_limit_is_called_that),
    };
    setenv("no_proxy", "*", true);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
