/* The primal-dual method. A node is a vertex, or a blossom: an odd ring of nodes shrunk to one.
 * Each node has a price. No edge costs less than the prices of the nodes that it leaves, and only
 * tight edges, which cost just that, are used; so a perfect matching of them is the cheapest.
 *
 * One alternating tree grows at a time, from an unmatched vertex. Raising the prices of its outer
 * nodes and lowering those of its inner ones makes the next edge tight. If nothing bounds that
 * change, the tree's outer nodes outnumber all their neighbours, and no perfect matching exists.
 *
 * Only the outermost nodes are matched. A ring is paired off when its blossom is opened. */
#include "bot/chat/club/tournament/matching.h"

#include <assert.h>

/* A blossom has at least three members, so there are fewer than half as many as vertices. */
enum { MAX_NODES = MATCHING_MAX_VERTICES * 3 / 2, NONE = -1 };

enum side { OFF_TREE, OUTER, INNER };

/* Between two vertices, as seen from the node that holds `from`. */
struct edge {
    int from, to;
};

struct node {
    uint64_t vertices; /* 0 in a free slot */
    int64_t price;
    enum side side;
    struct edge mate; /* `to` is NONE if it is unmatched */
    struct edge up;   /* towards the root; for an outer node that is its mate */
    int member;       /* of a blossom: any one of its ring */
    int next;         /* in the ring that holds this node */
    struct edge to_next;
};

struct search {
    const struct cost_graph *graph;
    struct node nodes[MAX_NODES];
    int top[MATCHING_MAX_VERTICES];      /* the outermost node round each vertex */
    int64_t paid[MATCHING_MAX_VERTICES]; /* the prices of all the nodes round it */
};

/* What stops prices from changing further: an edge, or an inner blossom whose price reaches 0. */
struct limit {
    int64_t change;
    struct edge edge;
    int blossom;
};

static struct edge reversed(struct edge edge)
{
    return (struct edge){edge.to, edge.from};
}

static struct node *node_at(struct search *search, int vertex)
{
    return &search->nodes[search->top[vertex]];
}

static void make_outermost(struct search *search, int node)
{
    for (uint64_t rest = search->nodes[node].vertices; rest; rest &= rest - 1)
        search->top[__builtin_ctzll(rest)] = node;
}

static void match(struct search *search, struct edge edge)
{
    node_at(search, edge.from)->mate = edge;
    node_at(search, edge.to)->mate = reversed(edge);
}

static void make_outer(struct node *node)
{
    node->side = OUTER;
    node->up = node->mate;
}

/* Hangs the node at `up.from` on the tree, and its mate below it. */
static void grow(struct search *search, struct edge up)
{
    struct node *inner = node_at(search, up.from);
    inner->side = INNER;
    inner->up = up;
    make_outer(node_at(search, inner->mate.to));
}

/* Flips the path from the outer node at `edge.from` to the root. */
static void augment(struct search *search, struct edge edge)
{
    for (;;) {
        int above = node_at(search, edge.from)->up.to;
        match(search, edge);
        if (above == NONE)
            return;
        edge = reversed(node_at(search, above)->up);
    }
}

static int parent_of(const struct search *search, int node)
{
    int above = search->nodes[node].up.to;
    return above == NONE ? NONE : search->top[above];
}

static int common_ancestor(const struct search *search, int one, int other)
{
    bool is_above_one[MAX_NODES] = {0};
    for (; one != NONE; one = parent_of(search, one))
        is_above_one[one] = true;
    while (other != NONE && !is_above_one[other])
        other = parent_of(search, other);
    assert(other != NONE);
    return other;
}

/* Returns the vertices of the node at `edge.from`. */
static uint64_t link_ring(struct search *search, struct edge edge)
{
    struct node *node = node_at(search, edge.from);
    node->next = search->top[edge.to];
    node->to_next = edge;
    return node->vertices;
}

/* The edge joins two outer nodes, and so closes an odd ring through their common ancestor. */
static void shrink(struct search *search, struct edge edge)
{
    struct node *nodes = search->nodes;
    int base = common_ancestor(search, search->top[edge.from], search->top[edge.to]);
    uint64_t vertices = link_ring(search, edge);
    for (int node = search->top[edge.from]; node != base; node = parent_of(search, node))
        vertices |= link_ring(search, reversed(nodes[node].up));
    for (int node = search->top[edge.to]; node != base; node = parent_of(search, node))
        vertices |= link_ring(search, nodes[node].up);

    int blossom = search->graph->count;
    while (nodes[blossom].vertices)
        blossom++;
    assert(blossom < MAX_NODES);
    nodes[blossom] = (struct node){.vertices = vertices, .mate = nodes[base].mate, .member = base};
    make_outer(&nodes[blossom]);
    make_outermost(search, blossom);
}

/* Frees a matched blossom and pairs off its ring. Returns the member that inherits its mate. */
static int open_blossom(struct search *search, struct node *blossom)
{
    struct node *nodes = search->nodes;
    int member = blossom->member;
    do {
        make_outermost(search, member);
        nodes[member].side = OFF_TREE;
        member = nodes[member].next;
    } while (member != blossom->member);

    int base = search->top[blossom->mate.from];
    nodes[base].mate = blossom->mate;
    for (member = nodes[base].next; member != base; member = nodes[nodes[member].next].next)
        match(search, nodes[member].to_next);
    blossom->vertices = 0;
    return base;
}

/* The edge by which the ring goes on from `member`, away from that member's mate. */
static struct edge onward(const struct search *search, int member)
{
    const struct node *nodes = search->nodes;
    if (search->top[nodes[member].mate.to] != nodes[member].next)
        return nodes[member].to_next;
    int previous = member;
    while (nodes[previous].next != member)
        previous = nodes[previous].next;
    return reversed(nodes[previous].to_next);
}

/* The tree goes on through the ring, by the way round that alternates. The rest leaves it. */
static void open_inner_blossom(struct search *search, struct node *blossom)
{
    int base = open_blossom(search, blossom);
    struct edge up = blossom->up;
    while (search->top[up.from] != base) {
        grow(search, up);
        up = reversed(onward(search, search->top[node_at(search, up.from)->mate.to]));
    }
    grow(search, up);
}

/* Costs count double. All of a tree's vertices have then paid amounts of one parity, so the slack
 * between two of them can be halved. */
static struct limit next_limit(const struct search *search)
{
    const int count = search->graph->count;
    struct limit limit = {.change = INT64_MAX, .blossom = NONE};
    for (int from = 0; from < count; from++) {
        const int top = search->top[from];
        const struct node *node = &search->nodes[top];
        if (node->side == INNER && top >= count && node->price < limit.change)
            limit = (struct limit){.change = node->price, .blossom = top};
        for (int to = 0; node->side == OUTER && to < count; to++) {
            enum side side = search->nodes[search->top[to]].side;
            if (search->top[to] == top || side == INNER ||
                search->graph->costs[from][to] == NO_EDGE)
                continue;
            int64_t slack =
                2 * search->graph->costs[from][to] - search->paid[from] - search->paid[to];
            int64_t change = side == OUTER ? slack / 2 : slack;
            if (change < limit.change)
                limit = (struct limit){change, {from, to}, NONE};
        }
    }
    return limit;
}

static void change_prices(struct search *search, int64_t change)
{
    for (int vertex = 0; vertex < search->graph->count; vertex++) {
        struct node *node = node_at(search, vertex);
        int64_t step = node->side == OUTER ? change : node->side == INNER ? -change : 0;
        search->paid[vertex] += step;
        if (vertex == __builtin_ctzll(node->vertices))
            node->price += step;
    }
}

static bool find_mate(struct search *search, struct node *root)
{
    for (int vertex = 0; vertex < search->graph->count; vertex++)
        node_at(search, vertex)->side = OFF_TREE;
    make_outer(root);
    for (;;) {
        struct limit limit = next_limit(search);
        if (limit.change == INT64_MAX)
            return false;
        change_prices(search, limit.change);
        if (limit.blossom != NONE) {
            open_inner_blossom(search, &search->nodes[limit.blossom]);
        } else if (node_at(search, limit.edge.to)->side == OUTER) {
            shrink(search, limit.edge);
        } else if (node_at(search, limit.edge.to)->mate.to != NONE) {
            grow(search, reversed(limit.edge));
        } else {
            augment(search, limit.edge);
            return true;
        }
    }
}

bool matching_find(const struct cost_graph *graph, int mates[MATCHING_MAX_VERTICES])
{
    assert(graph->count >= 0 && graph->count <= MATCHING_MAX_VERTICES);
    struct search search = {.graph = graph};
    for (int vertex = 0; vertex < graph->count; vertex++) {
        search.nodes[vertex] =
            (struct node){.vertices = (uint64_t)1 << vertex, .mate = {vertex, NONE}};
        search.top[vertex] = vertex;
    }
    for (int vertex = 0; vertex < graph->count; vertex++) {
        struct node *node = node_at(&search, vertex);
        if (node->mate.to == NONE && !find_mate(&search, node))
            return false;
    }
    for (int vertex = 0; vertex < graph->count; vertex++) {
        while (search.top[vertex] != vertex)
            open_blossom(&search, node_at(&search, vertex));
        mates[vertex] = search.nodes[vertex].mate.to;
    }
    return true;
}
