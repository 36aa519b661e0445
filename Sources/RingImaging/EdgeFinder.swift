/// A point on a colour edge, placed to a fraction of a pixel.
package struct EdgePoint: Sendable, Equatable {
  package var x: Float
  package var y: Float
  /// A unit vector across the edge. Its sign means nothing.
  package var normalX: Float
  package var normalY: Float
}

/// Finds the colour edges of 4:4:4 pictures. It keeps its buffers from one picture to the next.
package final class EdgeFinder {
  /// The edges found last, top row first, and left to right within a row.
  package private(set) var points: [EdgePoint] = []
  /// The pixels that were searched last.
  private var searched: PixelRect = PixelRect(x: 0, y: 0, width: 0, height: 0)
  /// For each of their rows, how many points come before each group of columns, and before the next row.
  private var groupStarts: [Int32] = []
  private var chosen: [EdgePoint] = []
  private var gradients: [Int16] = []
  private var marks: [UInt8] = []

  /// Sobel's response to a sharp step of one level.
  private static let sobelGain: Int16 = 4

  /// As many columns as there are marks in a word.
  fileprivate static let groupPx: Int = 8

  private var startsPerRow: Int { (searched.width + Self.groupPx - 1) / Self.groupPx + 1 }

  package init() {}

  /// Finds the points in `rect` where the colour changes fastest, by `leastStep` levels or more.
  package func findEdges(in picture: Picture, rect: PixelRect, leastStep: Int16) {
    points.removeAll(keepingCapacity: true)
    // An edge needs its neighbours' gradients, and those need a pixel more.
    let (left, top): (Int, Int) = (max(rect.x, 2), max(rect.y, 2))
    let (right, bottom): (Int, Int) = (min(rect.maxX, picture.width - 2), min(rect.maxY, picture.height - 2))
    guard right > left, bottom > top else { return }
    searched = PixelRect(x: left, y: top, width: right - left, height: bottom - top)
    let startsPerRow: Int = startsPerRow
    if groupStarts.count < startsPerRow * searched.height {
      groupStarts = [Int32](repeating: 0, count: startsPerRow * searched.height)
    }
    let span: Int = right - left + 2
    gradients = [Int16](repeating: 0, count: 6 * span)
    marks = [UInt8](repeating: 0, count: span + 8)
    var found: [EdgePoint] = []
    swap(&found, &points)
    gradients.withUnsafeMutableBufferPointer { gradients in
      marks.withUnsafeMutableBufferPointer { marks in
        guard let gradients = gradients.baseAddress, let marks = marks.baseAddress else { return }
        func across(_ y: Int) -> UnsafeMutablePointer<Int16> { gradients + (y % 3) * 2 * span }
        func down(_ y: Int) -> UnsafeMutablePointer<Int16> { across(y) + span }
        for y in top - 1...bottom {
          across(y).update(repeating: 0, count: 2 * span)
          addSobel(of: picture.luma, x: left - 1, y: y, count: span, across(y), down(y))
          addSobel(of: picture.cb, x: left - 1, y: y, count: span, across(y), down(y))
          addSobel(of: picture.cr, x: left - 1, y: y, count: span, across(y), down(y))
          guard y > top else { continue }
          let ridge: GradientRows = GradientRows(
            across: across(y - 1) + 1, down: down(y - 1) + 1, above: down(y - 2) + 1, below: down(y) + 1)
          ridge.markPeaks(over: leastStep * Self.sobelGain, in: marks, count: span - 2)
          groupStarts.withUnsafeMutableBufferPointer { starts in
            guard let starts = starts.baseAddress else { return }
            ridge.collect(
              marks, count: span - 2, of: picture, left: left, y: y - 1, into: &found,
              groupStarts: starts + (y - 1 - top) * startsPerRow)
          }
        }
      }
    }
    points = found
  }

  /// Replaces `output` with the points that lie strictly within `distancesPx` of `centre` and face it.
  ///
  /// A point faces it when its normal misses by less than `slackPx` plus `sine` times the distance.
  package func gatherPoints(
    facing centre: SIMD2<Float>, distancesPx: ClosedRange<Float>, slackPx: Float, sine: Float,
    into output: inout [EdgePoint]
  ) {
    output.removeAll(keepingCapacity: true)
    guard let first: EdgePoint = points.first else { return }
    if chosen.count < points.count { chosen = [EdgePoint](repeating: first, count: points.capacity) }
    let (nearest, farthest): (Float, Float) = (distancesPx.lowerBound, distancesPx.upperBound)
    let side: Int = Int(2 * farthest) + 2
    let box: PixelRect = PixelRect(
      x: Int((centre.x - farthest).rounded(.down)) - searched.x,
      y: Int((centre.y - farthest).rounded(.down)) - searched.y, width: side, height: side
    ).clipped(toWidth: searched.width, height: searched.height)
    let (firstGroup, endGroup): (Int, Int) = (
      box.x / Self.groupPx, (box.maxX + Self.groupPx - 1) / Self.groupPx
    )
    let (startsPerRow, starts): (Int, [Int32]) = (startsPerRow, groupStarts)
    points.withUnsafeBufferPointer { points in
      chosen.withUnsafeMutableBufferPointer { chosen in
        var count: Int = 0
        for row in box.y..<box.maxY {
          var index: Int = Int(starts[row &* startsPerRow &+ firstGroup])
          let end: Int = Int(starts[row &* startsPerRow &+ endGroup])
          while index < end {
            let point: EdgePoint = points[index]
            let (x, y): (Float, Float) = (point.x - centre.x, point.y - centre.y)
            let distance: Float = (x * x + y * y).squareRoot()
            let miss: Float = abs(x * point.normalY - y * point.normalX)
            // Every point is written and only some are counted, as a branch here could not be predicted.
            chosen[count] = point
            count &+=
              (distance > nearest ? 1 : 0) & (distance < farthest ? 1 : 0)
              & (miss < slackPx + sine * distance ? 1 : 0)
            index &+= 1
          }
        }
        output.append(contentsOf: UnsafeBufferPointer(start: chosen.baseAddress, count: count))
      }
    }
  }
}

@inline(never)
private func addSobel(
  of plane: Plane, x left: Int, y: Int, count: Int, _ across: UnsafeMutablePointer<Int16>,
  _ down: UnsafeMutablePointer<Int16>
) {
  let upper: UnsafePointer<UInt8> = plane.row(y - 1) + left - 1
  let middle: UnsafePointer<UInt8> = plane.row(y) + left - 1
  let lower: UnsafePointer<UInt8> = plane.row(y + 1) + left - 1
  for x in 0..<count {
    let falling: Int16 = Int16(lower[x &+ 2]) &- Int16(upper[x])
    let rising: Int16 = Int16(upper[x &+ 2]) &- Int16(lower[x])
    let horizontal: Int16 = falling &+ rising &+ 2 &* (Int16(middle[x &+ 2]) &- Int16(middle[x]))
    let vertical: Int16 = falling &- rising &+ 2 &* (Int16(lower[x &+ 1]) &- Int16(upper[x &+ 1]))
    across[x] &+= max(horizontal, 0 &- horizontal)
    down[x] &+= max(vertical, 0 &- vertical)
  }
}

/// One row's gradient sizes, summed over the planes, with the vertical ones of the rows beside it.
private struct GradientRows {
  let across: UnsafePointer<Int16>
  let down: UnsafePointer<Int16>
  let above: UnsafePointer<Int16>
  let below: UnsafePointer<Int16>

  /// Marks each gradient that peaks along the axis on which it is larger.
  @inline(never)
  func markPeaks(over least: Int16, in marks: UnsafeMutablePointer<UInt8>, count: Int) {
    let (across, down, above, below) = (self.across, self.down, self.above, self.below)
    for x in 0..<count {
      let (horizontal, vertical): (Int16, Int16) = (across[x], down[x])
      let barAcross: Int16 = max(max(across[x &- 1], across[x &+ 1] &- 1), max(vertical, least &- 1))
      let barDown: Int16 = max(max(above[x], below[x] &- 1), max(horizontal, least) &- 1)
      marks[x] = max(horizontal &- barAcross, vertical &- barDown) > 0 ? 1 : 0
    }
  }

  func collect(
    _ marks: UnsafePointer<UInt8>, count: Int, of picture: Picture, left: Int, y: Int,
    into points: inout [EdgePoint], groupStarts: UnsafeMutablePointer<Int32>
  ) {
    let groupCount: Int = (count + EdgeFinder.groupPx - 1) / EdgeFinder.groupPx
    defer { groupStarts[groupCount] = Int32(truncatingIfNeeded: points.count) }
    for group in 0..<groupCount {
      groupStarts[group] = Int32(truncatingIfNeeded: points.count)
      let start: Int = group &* EdgeFinder.groupPx
      var word: UInt64 = UnsafeRawPointer(marks).loadUnaligned(fromByteOffset: start, as: UInt64.self)
        .littleEndian
      while word != 0 {
        let x: Int = start &+ word.trailingZeroBitCount &>> 3
        word &= word &- 1
        let normal: SIMD2<Float> = edgeNormal(in: picture, x: left &+ x, y: y)
        var point: EdgePoint = EdgePoint(
          x: Float(left &+ x) + 0.5, y: Float(y) + 0.5, normalX: normal.x, normalY: normal.y)
        if across[x] > down[x] {
          point.x += peakOffset(across[x &- 1], across[x], across[x &+ 1])
        } else {
          point.y += peakOffset(above[x], down[x], below[x])
        }
        points.append(point)
      }
    }
  }

  @inline(__always) private func peakOffset(_ before: Int16, _ peak: Int16, _ after: Int16) -> Float {
    0.5 * Float(after &- before) / Float(2 &* peak &- before &- after)
  }
}

/// The main axis of the planes' gradients. Scharr's weights keep the angle truer than Sobel's.
@inline(__always)
private func edgeNormal(in picture: Picture, x: Int, y: Int) -> SIMD2<Float> {
  var (xx, xy, yy): (Int32, Int32, Int32) = (0, 0, 0)
  @inline(__always) func add(_ plane: Plane) {
    let middle: UnsafePointer<UInt8> = plane.row(y) + x
    let (upper, lower) = (middle - plane.stride, middle + plane.stride)
    let falling: Int32 = Int32(lower[1]) &- Int32(upper[-1])
    let rising: Int32 = Int32(upper[1]) &- Int32(lower[-1])
    let horizontal: Int32 = 3 &* (falling &+ rising) &+ 10 &* (Int32(middle[1]) &- Int32(middle[-1]))
    let vertical: Int32 = 3 &* (falling &- rising) &+ 10 &* (Int32(lower[0]) &- Int32(upper[0]))
    xx &+= horizontal &* horizontal
    xy &+= horizontal &* vertical
    yy &+= vertical &* vertical
  }
  add(picture.luma)
  add(picture.cb)
  add(picture.cr)
  let (half, cross): (Float, Float) = (Float(xx &- yy) * 0.5, Float(xy))
  let major: Float = abs(half) + (half * half + cross * cross).squareRoot() + 1
  let scale: Float = 1 / (major * major + cross * cross).squareRoot()
  return half >= 0 ? SIMD2(major * scale, cross * scale) : SIMD2(cross * scale, major * scale)
}
