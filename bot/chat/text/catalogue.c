#include "bot/chat/text/catalogue.h"

#include <string.h>
#include <strings.h>

const struct catalogue *catalogue_for(const char *tag)
{
    size_t length = tag ? strcspn(tag, "-_.@") : 0;
    for (int i = 0; tag && i < catalogue_count; i++)
        if (strlen(catalogues[i].code) == length &&
            strncasecmp(tag, catalogues[i].code, length) == 0)
            return &catalogues[i];
    return NULL;
}
