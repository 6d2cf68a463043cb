// Macros with names that the migrated code has too.
#define success 1
#define warp_size 4
#define item(x) ((x) + 1)
#define active 100
int fromOtherUnit();
