#include "ai/workspace.h"

void *workspace_claim(Workspace *workspace, const Tenant *tenant)
{
    if (workspace->tenant != tenant) {
        workspace_clear(workspace);
        workspace->tables = tenant->create();
        workspace->tenant = tenant;
    }
    return workspace->tables;
}

void workspace_clear(Workspace *workspace)
{
    if (workspace->tenant)
        workspace->tenant->destroy(workspace->tables);
    workspace->tenant = NULL;
    workspace->tables = NULL;
}
