/// Compares each frame, tile by tile, with that tile as it was when it last changed.
///
/// Comparing with the previous frame instead would never notice a slow drift. Most frames are still, and
/// reading them is the main cost, so only some rows are read: any ring crosses several.
package final class ChangeDetector {
  /// Compression moves a still sample by up to this many levels.
  private static let noiseLevels: UInt8 = 3
  /// A faint ring's rim exceeds that by this much in a tile.
  private static let minTileExcess: Int = 20

  private let columns: Int
  private let rows: Int
  private let planes: [PlaneMemory]
  private var isFirstFrame: Bool = true

  /// For frames of the size and chroma layout of `frame`. A tile spans `ChangeMap.tilePx` times `reduction`.
  package init(like frame: Picture, reduction: Int) {
    let tilePx: Int = ChangeMap.tilePx * reduction
    let linesPerTile: Int = reduction == 1 ? ChangeMap.tilePx / 2 : ChangeMap.tilePx / 4
    let (columns, rows): (Int, Int) = (
      (frame.width + tilePx - 1) / tilePx, (frame.height + tilePx - 1) / tilePx
    )
    (self.columns, self.rows) = (columns, rows)
    planes = [(0, 0), (frame.chromaShiftX, frame.chromaShiftY), (frame.chromaShiftX, frame.chromaShiftY)].map
    {
      PlaneMemory(
        columns: columns, rows: rows, tileWidth: tilePx >> $0, tileHeight: tilePx >> $1,
        linesPerTile: linesPerTile)
    }
  }

  /// Nil unless the changed tiles' differences add up to `minExcess`. The first frame has changed, though in no tile.
  package func changes(in frame: Picture, minExcess: Int) -> ChangeMap? {
    let sources: [Plane] = [frame.luma, frame.cb, frame.cr]
    var excess = [Int32](repeating: 0, count: columns * rows)
    for (memory, plane) in zip(planes, sources) {
      memory.addExcess(of: plane, beyond: Self.noiseLevels, to: &excess)
    }
    let changed: [Int] = excess.indices.filter { isFirstFrame || excess[$0] >= Self.minTileExcess }
    // A change that is too small stays on the books, and counts once it has grown.
    let total: Int = changed.reduce(0) { $0 + Int(excess[$1]) }
    guard isFirstFrame || total >= max(minExcess, 1) else { return nil }
    for (memory, plane) in zip(planes, sources) {
      for tile in changed { memory.takeIn(tile: tile, of: plane) }
    }
    defer { isFirstFrame = false }
    return ChangeMap(
      columns: columns, rows: rows, excesses: isFirstFrame ? [] : changed.map { ($0, excess[$0]) })
  }
}
