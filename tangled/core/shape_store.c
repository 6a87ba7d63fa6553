/* Generated from spec/physics/84-sharing-shapes.nw; edit that file, not this one. */
/* host file: the memory of shapes, and who holds it */
#include "calls.h"
#include "shapes.h"

#include <stdatomic.h>

typedef struct {
    atomic_long holders;
    Shape shape;
} ShapeStore;

static ShapeStore *store_of(const Shape *shape)
{
    return (ShapeStore *)((char *)shape->original - offsetof(ShapeStore, shape));
}

/* Zeroed memory of `size` bytes that begins with a shape, or null. */
Shape *allocate_shape(const World *world, uint64_t size)
{
    size += offsetof(ShapeStore, shape);
    ShapeStore *store = size == (size_t)size ? world_allocate(world, 1, (size_t)size) : NULL;
    if (!store)
        return NULL;
    atomic_init(&store->holders, 1);
    store->shape.original = &store->shape;
    return &store->shape;
}

Shape *borrow_shape(const World *world, const Shape *shape)
{
    Shape *copy = world_allocate(world, 1, sizeof *copy);
    if (!copy)
        return NULL;
    *copy = *shape;
    copy->users = 0;
    copy->is_nameless = true;
    atomic_fetch_add(&store_of(shape)->holders, 1);
    return copy;
}

void free_shape(const World *world, Shape *shape)
{
    ShapeStore *store = store_of(shape);
    if (shape != shape->original)
        world_release(world, shape);
    if (atomic_fetch_add(&store->holders, -1) == 1)
        world_release(world, store);
}

void drop_shape(const World *world, Shape *shape)
{
    if (--shape->users == 0 && shape->is_nameless)
        free_shape(world, shape);
}

acp_status acp_shape_share(acp_world *world, const acp_world *lender, acp_shape shape,
    acp_shape *shared)
{
    const acp_status status = may_change(world);
    if (status != ACP_OK)
        return status;
    if (!lender || !shared)
        return refuse(world, ACP_ERROR_ARGUMENT, "the lender, or the place for the handle, is null");
    if (!share_allocator(world, lender))
        return refuse(world, ACP_ERROR_STATE, "the two worlds have different allocators");
    const Shape *lent = table_find(&lender->shapes, shape);
    if (!lent)
        return refuse(world, ACP_ERROR_HANDLE, "the shape's handle is stale, or is not the lender's");
    Shape *copy = table_reserve(world, &world->shapes, 1) ? borrow_shape(world, lent) : NULL;
    if (!copy)
        return refuse(world, ACP_ERROR_MEMORY, "no memory to share a shape");
    copy->is_nameless = false;
    *shared = table_add(&world->shapes, copy);
    return ACP_OK;
}
