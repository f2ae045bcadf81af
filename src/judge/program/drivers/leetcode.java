// Calls a solution as LeetCode does, on one board after another.
public class Driver {
    public static void main(String[] args) throws Exception {
        java.io.BufferedReader input =
            new java.io.BufferedReader(new java.io.InputStreamReader(System.in));
        StringBuilder answers = new StringBuilder("\nThe boards:\n");
        while (input.ready()) {
            char[][] board = new char[9][];
            for (int row = 0; row < 9; row++) board[row] = input.readLine().toCharArray();
            new Solution().solveSudoku(board);
            for (char[] row : board) answers.append(row).append('\n');
        }
        System.out.print(answers);
    }
}
