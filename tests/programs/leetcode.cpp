// It includes no header, as LeetCode supplies them.
class Solution {
    const int LAST = 9;

    bool fill(vector<vector<char>>& board, int i) {
        if (i == 81) return true;
        int r = i / 9, c = i % 9;
        if (board[r][c] != '.') return fill(board, i + 1);
        for (char digit = '1'; digit <= '0' + LAST; digit++) {
            bool taken = false;
            for (int k = 0; k < 9; k++)
                taken |= board[r][k] == digit || board[k][c] == digit ||
                         board[r / 3 * 3 + k / 3][c / 3 * 3 + k % 3] == digit;
            if (taken) continue;
            board[r][c] = digit;
            if (fill(board, i + 1)) return true;
            board[r][c] = '.';
        }
        return false;
    }

public:
    void solveSudoku(vector<vector<char>>& board) {
        printf("solving");
        fill(board, 0);
    }
};
