/* The widths of texts are in text.h. */
#include "text/text.h"
