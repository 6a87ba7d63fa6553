LLVM ?= $(lastword $(sort $(wildcard /usr/lib/llvm-*)))
CFLAGS ?= -O1 -g
FLAGS = -std=c11 -D_GNU_SOURCE -Wall -Wextra -Wconversion -Werror -isystem $(LLVM)/include -MMD -MP
OBJECTS = $(patsubst %.c,build/boot/%.o,$(wildcard tangled/plumbline/*.c))

build/bin/plumbline: $(OBJECTS)
	@mkdir -p $(@D)
	$(CC) -o $@ $^ -ljansson -lyaml -lxxhash -lcapstone -lnettle -L$(LLVM)/lib -lclang -lm -pthread

build/boot/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(FLAGS) $(CFLAGS) -c -o $@ $<

-include $(OBJECTS:.o=.d)
