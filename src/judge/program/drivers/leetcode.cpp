// Calls a solution as LeetCode does, on one board after another, with the headers that it supplies.
#include <bits/stdc++.h>
using namespace std;

#include "Solution.cpp"

int main() {
    vector<vector<char>> board;
    string answers;
    for (string line; cin >> line;) {
        board.emplace_back(line.begin(), line.end());
        if (board.size() < 9) continue;
        Solution().solveSudoku(board);
        for (auto& row : board) answers += string(row.begin(), row.end()) + "\n";
        board.clear();
    }
    cout.flush();
    fflush(stdout);
    cout << "\nThe boards:\n" << answers;
}
