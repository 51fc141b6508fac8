#include <locale.h>
#include <signal.h>

#include "cli/cli.h"

int main(int argc, char *argv[])
{
    setlocale(LC_CTYPE, "");
    signal(SIGXFSZ, SIG_IGN); /* a limit on file size is a failure to report, like a full disk */
    return (int)cli_run(argc, argv);
}
