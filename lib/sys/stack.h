#include "sys/resources.h"
