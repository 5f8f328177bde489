/* mm-score: the codemaker. */
#include "request.h"

int main(int argc, char **argv)
{
    struct score_request request;
    request_read(&request, argc, argv);
    if (request.mode == MODE_GAME)
        return host_game(&request);
    return request.mode == MODE_PAIRS ? score_pairs(&request) : score_guesses(&request);
}
