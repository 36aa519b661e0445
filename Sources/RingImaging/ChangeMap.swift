/// How each square tile of a picture differs from before.
package struct ChangeMap: Sendable {
  package enum Change: UInt8, Sendable, Comparable {
    case none
    /// The same shapes, lighter or darker, as under a fading scrim.
    case shade
    /// Something moved, came or went.
    case shape

    package static func < (lhs: Change, rhs: Change) -> Bool { lhs.rawValue < rhs.rawValue }
  }

  /// A tile's side, in pixels of the reduced picture. Rectangles here are in those pixels too.
  package static let tilePx: Int = 16

  package let columns: Int
  package let rows: Int
  private let tiles: [Change]
  /// For each corner of a tile, the tiles above it and to its left: those of each kind of change in a lane.
  private let totals: [SIMD2<UInt16>]
  /// The changed tiles, each by its index and with its differences beyond the noise, added up.
  package let excesses: [(tile: Int, levels: Int32)]

  package var isEmpty: Bool { totals.isEmpty }

  package var hasReshaped: Bool { totals.last?.y ?? 0 > 0 }

  init(columns: Int, rows: Int, tiles: [Change], excesses: [(tile: Int, levels: Int32)]) {
    (self.columns, self.rows, self.tiles, self.excesses) = (columns, rows, tiles, excesses)
    guard tiles.contains(where: { $0 != .none }) else {
      totals = []
      return
    }
    var totals: [SIMD2<UInt16>] = Array(repeating: .zero, count: (columns + 1) * (rows + 1))
    for row in 0..<rows {
      var inRow: SIMD2<UInt16> = .zero
      for column in 0..<columns {
        let (tile, above): (Change, Int) = (tiles[row * columns + column], row * (columns + 1) + column + 1)
        inRow &+= SIMD2(tile == .shade ? 1 : 0, tile == .shape ? 1 : 0)
        totals[above + columns + 1] = totals[above] &+ inRow
      }
    }
    self.totals = totals
  }

  /// The greatest change among the tiles under `rect`.
  package func change(in rect: PixelRect) -> Change {
    let inside: PixelRect = rect.clipped(toWidth: columns * Self.tilePx, height: rows * Self.tilePx)
    guard !inside.isEmpty, !isEmpty else { return .none }
    let (left, right): (Int, Int) = (inside.x / Self.tilePx, (inside.maxX - 1) / Self.tilePx + 1)
    func counts(above row: Int) -> SIMD2<UInt16> {
      totals[row * (columns + 1) + right] &- totals[row * (columns + 1) + left]
    }
    let found: SIMD2<UInt16> =
      counts(above: (inside.maxY - 1) / Self.tilePx + 1) &- counts(above: inside.y / Self.tilePx)
    return found.y > 0 ? .shape : found.x > 0 ? .shade : .none
  }

  /// Rectangles that hold every change of shape, with at least `gapPx` between any two.
  package func reshapedAreas(gapPx: Int) -> [PixelRect] {
    var areas: [PixelRect] = []
    var end: Int = 0
    while let start: Int = tiles[end...].firstIndex(of: .shape) {
      let (row, column): (Int, Int) = start.quotientAndRemainder(dividingBy: columns)
      end = tiles[start..<(row + 1) * columns].firstIndex { $0 != .shape } ?? (row + 1) * columns
      var area: PixelRect = PixelRect(
        x: column * Self.tilePx, y: row * Self.tilePx, width: (end - start) * Self.tilePx, height: Self.tilePx
      )
      while let near: Int = areas.lastIndex(where: { $0.overlaps(area.expanded(by: gapPx)) }) {
        area = area.union(areas.remove(at: near))
      }
      areas.append(area)
    }
    return areas
  }
}
