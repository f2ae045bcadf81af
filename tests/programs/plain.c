/* Row-order backtracking for Baekjoon 2580. */
#include <stdio.h>

const int LAST = 9;
int cells[81];

int fill(int i) {
    if (i == 81) return 1;
    if (cells[i]) return fill(i + 1);
    for (int digit = 1; digit <= LAST; digit++) {
        int taken = 0, corner = i / 27 * 27 + i % 9 / 3 * 3;
        for (int k = 0; k < 9; k++)
            taken |= cells[i / 9 * 9 + k] == digit || cells[k * 9 + i % 9] == digit ||
                     cells[corner + k / 3 * 9 + k % 3] == digit;
        if (taken) continue;
        cells[i] = digit;
        if (fill(i + 1)) return 1;
        cells[i] = 0;
    }
    return 0;
}

int main(void) {
    for (int i = 0; i < 81; i++) scanf("%d", &cells[i]);
    fill(0);
    for (int i = 0; i < 81; i++) printf("%d%c", cells[i], i % 9 == 8 ? '\n' : ' ');
}
