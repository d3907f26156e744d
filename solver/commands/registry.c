// The build lists every NAME_command.c in command_list.h.
#include <string.h>

#include "commands/command.h"

#define COMMAND(symbol) extern const fc_command symbol;
#include "command_list.h"
#undef COMMAND

static const fc_command *const commands[] = {
#define COMMAND(symbol) &(symbol),
#include "command_list.h"
#undef COMMAND
    NULL};

const fc_command *fc_command_at(size_t index) {
    return index < sizeof commands / sizeof(const fc_command *) ? commands[index] : NULL;
}

const fc_command *fc_command_named(const char *name) {
    const fc_command *const *command = commands;
    while (*command && strcmp((*command)->name, name) != 0)
        command++;
    return *command;
}
