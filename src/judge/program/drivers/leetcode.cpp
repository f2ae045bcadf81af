// Calls a solution as LeetCode does, with the headers that it supplies.
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bitset>
#include <climits>
#include <cstring>
#include <functional>
#include <iostream>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#endif
using namespace std;

#include "Solution.cpp"

int main() {
    vector<vector<char>> board(9, vector<char>(9));
    for (auto& row : board)
        for (char& cell : row) {
            cin >> cell;
            if (cell == '0') cell = '.';
        }
    // Static, so that members that were never set start as zeros on every run.
    static Solution solution;
    solution.solveSudoku(board);
    cout.flush();
    fflush(stdout);
    cout << "\nThe board:\n";
    for (auto& row : board) cout << string(row.begin(), row.end()) << "\n";
}
