/// Which square tiles of a picture differ from when they last changed.
package struct ChangeMap: Sendable {
  /// A tile's side in pixels.
  package static let tilePx: Int = 16

  let columns: Int
  let rows: Int
  var tiles: [Bool]
  /// The smallest rectangle of whole tiles that holds every change. Nil when nothing changed.
  package internal(set) var bounds: PixelRect?

  /// Whether any tile under `rect` changed.
  package func touches(_ rect: PixelRect) -> Bool {
    let inside: PixelRect = rect.clipped(toWidth: columns * Self.tilePx, height: rows * Self.tilePx)
    guard !inside.isEmpty else { return false }
    for row in inside.y / Self.tilePx...(inside.maxY - 1) / Self.tilePx {
      for column in inside.x / Self.tilePx...(inside.maxX - 1) / Self.tilePx
      where tiles[row * columns + column] {
        return true
      }
    }
    return false
  }
}

/// Compares each 4:4:4 picture, tile by tile, with that tile as it was when it last changed.
///
/// Comparing with the previous picture instead would never notice a slow drift.
package final class ChangeDetector {
  private let width: Int
  private let height: Int
  private let noiseLevels: UInt8
  private let leastExcess: Int
  private var reference: [UInt8]
  private var columnExcess: [UInt16]
  private var isFirstPicture: Bool = true

  /// A tile has changed when its samples' differences beyond `noiseLevels` add up to `leastExcess`.
  package init(width: Int, height: Int, noiseLevels: UInt8, leastExcess: Int) {
    self.width = width
    self.height = height
    self.noiseLevels = noiseLevels
    self.leastExcess = leastExcess
    reference = [UInt8](repeating: 0, count: 3 * width * height)
    columnExcess = [UInt16](repeating: 0, count: width)
  }

  package func changes(in picture: Picture) -> ChangeMap {
    let side: Int = ChangeMap.tilePx
    let (columns, rows): (Int, Int) = ((width + side - 1) / side, (height + side - 1) / side)
    var map: ChangeMap = ChangeMap(
      columns: columns, rows: rows, tiles: [Bool](repeating: false, count: columns * rows))
    var (left, top, right, bottom): (Int, Int, Int, Int) = (columns, rows, 0, 0)
    let planes: [Plane] = [picture.luma, picture.cb, picture.cr]
    for row in 0..<rows {
      let lines: Range<Int> = row * side..<min((row + 1) * side, height)
      sumExcess(of: planes, lines: lines)
      for column in 0..<columns {
        let span: Range<Int> = column * side..<min((column + 1) * side, width)
        guard isFirstPicture || span.reduce(0, { $0 &+ Int(columnExcess[$1]) }) >= leastExcess else {
          continue
        }
        map.tiles[row * columns + column] = true
        (left, top) = (min(left, column), min(top, row))
        (right, bottom) = (max(right, column + 1), row + 1)
        remember(planes, lines: lines, span: span)
      }
    }
    isFirstPicture = false
    if right > left {
      map.bounds = PixelRect(
        x: left * side, y: top * side, width: (right - left) * side, height: (bottom - top) * side)
    }
    return map
  }

  private func sumExcess(of planes: [Plane], lines: Range<Int>) {
    columnExcess.withUnsafeMutableBufferPointer { sums in
      reference.withUnsafeBufferPointer { old in
        guard let sums = sums.baseAddress, let old = old.baseAddress else { return }
        sums.update(repeating: 0, count: width)
        for (index, plane) in planes.enumerated() {
          for y in lines {
            addExcess(plane.row(y), old + (index * height + y) * width, noiseLevels, to: sums, count: width)
          }
        }
      }
    }
  }

  private func remember(_ planes: [Plane], lines: Range<Int>, span: Range<Int>) {
    reference.withUnsafeMutableBufferPointer { old in
      guard let old = old.baseAddress else { return }
      for (index, plane) in planes.enumerated() {
        for y in lines {
          (old + (index * height + y) * width + span.lowerBound)
            .update(from: plane.row(y) + span.lowerBound, count: span.count)
        }
      }
    }
  }
}

@inline(never)
private func addExcess(
  _ new: UnsafePointer<UInt8>, _ old: UnsafePointer<UInt8>, _ noise: UInt8,
  to sums: UnsafeMutablePointer<UInt16>, count: Int
) {
  for x in 0..<count {
    let difference: UInt8 = max(new[x], old[x]) &- min(new[x], old[x])
    sums[x] &+= UInt16(max(difference, noise) &- noise)
  }
}
