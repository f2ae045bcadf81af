//! The positions of the boxes in the flat array.

/// The indexes of a box's cells, counted from its top left corner.
const IN_BOX: [usize; 9] = [0, 1, 2, 9, 10, 11, 18, 19, 20];

/// All cells of a box are within this distance of its corner. Taking one slice of this length saves
/// a bounds check for each cell.
const BOX_SPAN: usize = IN_BOX[8] + 1;

#[derive(Clone, Copy)]
pub struct GridBox {
    pub band: usize,
    pub stack: usize,
}

impl GridBox {
    /// Boxes are numbered row by row, from 0 to 8.
    #[inline(always)]
    pub fn numbered(number: usize) -> GridBox {
        GridBox { band: number / 3, stack: number % 3 }
    }

    /// The box of a `diagonal` in `band`. The three boxes of a diagonal share no row or column.
    /// This picture shows the diagonal of each box:
    ///
    /// ```text
    /// 0 1 2
    /// 2 0 1
    /// 1 2 0
    /// ```
    #[inline(always)]
    pub fn on_diagonal(diagonal: usize, band: usize) -> GridBox {
        let stack = band + diagonal;
        GridBox { band, stack: if stack < 3 { stack } else { stack - 3 } }
    }

    /// The index of its `k`-th cell.
    #[inline(always)]
    pub fn index(self, k: usize) -> usize {
        27 * self.band + 3 * self.stack + IN_BOX[k]
    }

    #[inline(always)]
    pub fn load<L: Copy>(self, cells: &[L; 81]) -> [L; 9] {
        let span = &cells[self.index(0)..][..BOX_SPAN];
        let mut masks = [span[0]; 9];
        for k in 0..9 {
            masks[k] = span[IN_BOX[k]];
        }
        masks
    }

    #[inline(always)]
    pub fn store<L: Copy>(self, masks: &[L; 9], cells: &mut [L; 81]) {
        let span = &mut cells[self.index(0)..][..BOX_SPAN];
        for k in 0..9 {
            span[IN_BOX[k]] = masks[k];
        }
    }
}
