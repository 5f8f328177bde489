/* mm-solve: the codebreaker. */
#include "modes.h"

static int run(struct solve_request *request)
{
    switch (request->mode) {
    case MODE_DIALOGUE:
    case MODE_AGAIN:
        return run_dialogue(request);
    case MODE_PLAY:
        return play_secrets(request);
    case MODE_STATS:
    case MODE_TREE:
        return write_whole_strategy(request);
    default:
        return answer_question(request);
    }
}

int main(int argc, char **argv)
{
    struct solve_request request;
    request_read(&request, argc, argv);
    const int status = run(&request);
    tree_free(&request.book.tree);
    return status;
}
