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

  let columns: Int
  let rows: Int
  var tiles: [Change]
  /// The changed tiles' differences beyond the noise, added up.
  package internal(set) var excess: Int = 0

  package var isEmpty: Bool { tiles.allSatisfy { $0 == .none } }

  package var hasReshaped: Bool { tiles.contains(.shape) }

  /// The greater change of each tile. `other` is for the same frame size.
  package func merged(with other: ChangeMap) -> ChangeMap {
    ChangeMap(
      columns: columns, rows: rows, tiles: zip(tiles, other.tiles).map(max), excess: excess + other.excess)
  }

  /// The greatest change among the tiles under `rect`.
  package func change(in rect: PixelRect) -> Change {
    let inside: PixelRect = rect.clipped(toWidth: columns * Self.tilePx, height: rows * Self.tilePx)
    guard !inside.isEmpty else { return .none }
    var greatest: Change = .none
    for row in inside.y / Self.tilePx...(inside.maxY - 1) / Self.tilePx {
      for column in inside.x / Self.tilePx...(inside.maxX - 1) / Self.tilePx {
        greatest = max(greatest, tiles[row * columns + column])
      }
    }
    return greatest
  }

  /// Rectangles that hold every change of shape, with at least `gapPx` between any two.
  package func reshapedAreas(gapPx: Int) -> [PixelRect] {
    var areas: [PixelRect] = []
    for index in tiles.indices where tiles[index] == .shape {
      var area: PixelRect = PixelRect(
        x: index % columns * Self.tilePx, y: index / columns * Self.tilePx, width: Self.tilePx,
        height: Self.tilePx)
      while let near: Int = areas.lastIndex(where: { $0.overlaps(area.expanded(by: gapPx)) }) {
        area = area.union(areas.remove(at: near))
      }
      areas.append(area)
    }
    return areas
  }
}
