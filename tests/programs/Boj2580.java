// Learners often keep a solution like this: in a package, and in a class not named like the file.
package practice.boj;

public class Main {
    static final int LAST = 9;

    static boolean fill(char[][] board, int i) {
        if (i == 81) return true;
        int r = i / 9, c = i % 9;
        if (board[r][c] != '0') return fill(board, i + 1);
        for (char digit = '1'; digit <= '0' + LAST; digit++) {
            boolean taken = false;
            for (int k = 0; k < 9; k++)
                taken |= board[r][k] == digit || board[k][c] == digit ||
                         board[r / 3 * 3 + k / 3][c / 3 * 3 + k % 3] == digit;
            if (taken) continue;
            board[r][c] = digit;
            if (fill(board, i + 1)) return true;
            board[r][c] = '0';
        }
        return false;
    }

    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        char[][] board = new char[9][];
        for (int r = 0; r < 9; r++) board[r] = in.nextLine().replace(" ", "").toCharArray();
        fill(board, 0);
        for (char[] row : board) System.out.println(String.join(" ", new String(row).split("")));
    }
}
