/* The command line. docs/commands.md describes it. */
#ifndef PAPAN_CLI_CLI_H
#define PAPAN_CLI_CLI_H

typedef enum { EXIT_WELL, EXIT_BAD_INPUT, EXIT_BAD_USAGE } ExitStatus;

ExitStatus cli_run(int argc, char *argv[]);

#endif
