// Calls a solution as LeetCode does.
public class Driver {
    public static void main(String[] args) throws Exception {
        java.io.BufferedReader input =
            new java.io.BufferedReader(new java.io.InputStreamReader(System.in));
        char[][] board = new char[9][];
        for (int row = 0; row < 9; row++) board[row] = input.readLine().replace('0', '.').toCharArray();
        new Solution().solveSudoku(board);
        System.out.println("\nThe board:");
        for (char[] row : board) System.out.println(new String(row));
    }
}
