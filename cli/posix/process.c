#include "../system.h"

FILE *open_for_reading(const char *path) {
    return fopen(path, "rb");
}

int main(int argc, char **argv) {
    return run_command(argc - 1, (const char *const *)argv + 1);
}
