/// Compares each frame, tile by tile, with that tile as it was when it last changed.
///
/// Comparing with the previous frame instead would never notice a slow drift. Most frames are still, and
/// reading them is the main cost, so only some rows are read: any ring crosses several.
package final class ChangeDetector {
  /// Compression moves a still sample by up to this many levels.
  private static let noiseLevels: UInt8 = 3
  /// A faint ring's rim exceeds that by this much in a tile.
  private static let minTileExcess: Int = 20
  /// A tile has changed shape when no change of shade explains it to within this variance, in levels squared, plus
  /// this share of its own. An edge that moves a third of a pixel leaves that much.
  private static let noiseVariance: Float = 4
  private static let unexplainedShare: Float = 0.02
  /// A change of shade multiplies or divides contrast by no more than this, so a ring that fades in is a new shape.
  private static let maxGain: Float = 1.5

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

  /// Nothing counts as changed unless the changed tiles' differences add up to `minExcess`.
  package func changes(in frame: Picture, minExcess: Int) -> ChangeMap {
    let sources: [Plane] = [frame.luma, frame.cb, frame.cr]
    var excess: [Int32] = [Int32](repeating: 0, count: columns * rows)
    for (memory, plane) in zip(planes, sources) {
      memory.addExcess(of: plane, beyond: Self.noiseLevels, to: &excess)
    }
    var tiles: [ChangeMap.Change] = Array(repeating: .none, count: columns * rows)
    let changed: [Int] = excess.indices.filter { isFirstFrame || excess[$0] >= Self.minTileExcess }
    // A change that is too small stays on the books, and counts once it has grown.
    let total: Int = changed.reduce(0) { $0 + Int(excess[$1]) }
    for tile in isFirstFrame || total >= minExcess ? changed : [] {
      var moments: SIMD3<Float> = .zero
      for index in planes.indices { moments += planes[index].takeIn(tile: tile, of: sources[index]) }
      tiles[tile] = isFirstFrame || !isShade(moments) ? .shape : .shade
      if tiles[tile] == .shape {
        for memory in planes { memory.keepShape(of: tile) }
      }
    }
    defer { isFirstFrame = false }
    return ChangeMap(
      columns: columns, rows: rows, tiles: tiles,
      excesses: isFirstFrame || total < minExcess ? [] : changed.map { ($0, excess[$0]) })
  }

  /// Blending with one colour multiplies every plane's differences from its mean by one gain.
  private func isShade(_ moments: SIMD3<Float>) -> Bool {
    let (before, shared, after): (Float, Float, Float) = (moments.x, moments.y, moments.z)
    guard max(before, after) > Self.noiseVariance else { return true }
    let gain: Float = min(max(shared / max(before, 1e-3), 1 / Self.maxGain), Self.maxGain)
    let unexplained: Float = after - 2 * gain * shared + gain * gain * before
    return unexplained <= Self.noiseVariance + Self.unexplainedShare * after
  }
}
