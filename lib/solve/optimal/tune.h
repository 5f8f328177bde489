#ifdef TUNING
extern int tune[32];
extern long stat[32];
#define T(i, v) (tune[i] >= 0 ? tune[i] : (v))
#define STAT(i, v) (stat[i] += (v))
#else
#define T(i, v) (v)
#define STAT(i, v) (void)0
#endif
