import CKernels
import Foundation
import RingImaging
import RingMotion
import Testing

@testable import RingTracking

/// Shapes on a page, anti-aliased, in the order in which they are added.
private struct Drawing {
  typealias Fill = (_ x: Double, _ y: Double) -> SIMD3<Double>

  var width = 240
  var height = 320
  var page: Fill = grey(235)
  var layers: [(pose: Pose, fill: Fill, opacity: Double, blurPx: Double)] = []

  func adding(_ poses: Pose..., fill: @escaping Fill = photo(1), opacity: Double = 1, blurPx: Double = 1)
    -> Drawing
  {
    var drawing = self
    drawing.layers += poses.map { ($0, fill, opacity, blurPx) }
    return drawing
  }

  var pyramid: Pyramid {
    let colours = (0..<width * height).map { index in
      let point = SIMD2(Double(index % width) + 0.5, Double(index / width) + 0.5)
      return layers.reduce(page(point.x, point.y)) { under, layer in
        let cover = (0.5 - layer.pose.signedDistance(to: point) / layer.blurPx).clampedToUnit * layer.opacity
        return cover > 0 ? under + (layer.fill(point.x, point.y) - under) * cover : under
      }
    }
    let pool = PicturePool()
    let frame = pool.picture(width: width, height: height) { plane, samples in
      for index in colours.indices { samples[index] = UInt8(colours[index][plane].rounded()) }
    }
    return Pyramid(working: Level.working(from: frame, pool: pool), frame: frame, pool: pool)
  }

  /// What is found where it differs from `before`, or else everywhere.
  func detections(since before: Drawing? = nil, isThorough: Bool = true) -> [Detection] {
    let pyramid = pyramid
    let frame = pyramid.finest.picture
    let reduction = Level.workingReduction(of: frame)
    let changes = ChangeDetector(like: frame, reduction: reduction, limits: FrameLimits.change)
    if let before { _ = changes.changes(in: before.pyramid.finest.picture, leastExcess: 0) }
    let area = SearchArea(
      workingScale: Float(reduction), changes: changes.changes(in: frame, leastExcess: 0),
      isThorough: isThorough)
    return BoxDetector().detections(in: pyramid, area: area)
  }

  /// Without the screen, which comes first.
  var boxes: [Detection] { Array(detections().dropFirst()) }

  func measure(_ pose: Pose, capturePx: Double = 5) -> Detection? {
    BoxDetector().measure(guess(pose), capturePx: capturePx, in: pyramid)
  }
}

private func guess(_ pose: Pose) -> Detection {
  Detection(pose: pose, strokePx: 0, coverage: 1, isClear: true, resolutionPx: 1)
}

private func grey(_ luma: Double) -> Drawing.Fill { { _, _ in SIMD3(luma, 128, 128) } }

private func photo(_ seed: Double) -> Drawing.Fill {
  { x, y in
    let detail = sin(0.31 * x + 0.23 * y + seed) * sin(0.19 * x - 0.37 * y)
    return SIMD3(
      110 + 45 * sin(0.05 * x + 0.03 * y + 2 * seed) + 20 * detail, 128 + 25 * sin(0.04 * y + seed),
      140 + 10 * detail)
  }
}

private func box(_ left: Double, _ top: Double, _ right: Double, _ bottom: Double, radius: Double = 0) -> Pose
{
  Pose(
    x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top,
    cornerRadius: radius)
}

private func expect(
  _ found: [Detection], toBe poses: [Pose], withinPx: Double = 0.5,
  sourceLocation: SourceLocation = #_sourceLocation
) {
  #expect(found.count == poses.count, "\(found.map(\.pose))", sourceLocation: sourceLocation)
  for pose in poses {
    let match = found.first { $0.pose.offsetPx(from: pose) <= withinPx }
    let radiusError = abs((match?.pose.cornerRadius ?? .infinity) - pose.cornerRadius)
    #expect(
      radiusError <= max(2, 0.1 * pose.cornerRadius), "\(pose) in \(found.map(\.pose))",
      sourceLocation: sourceLocation)
  }
}

@Suite struct BoxDetectorTests {
  @Test(arguments: [0, 3, 6, 12, 25, 40], [0, 0.3, 0.5])
  func measuresSidesAndCorners(radius: Double, shift: Double) {
    let pose = box(40 + shift, 60 - shift, 190 - shift, 170 + shift, radius: radius)
    let found = Drawing().adding(pose).boxes
    expect(found, toBe: [pose])
    #expect(found.allSatisfy { $0.isClear && $0.coverage > 0.9 && $0.strokePx == 0 })
  }

  @Test(arguments: [
    box(101, 102, 117, 118), box(101, 102, 119, 120, radius: 4), box(30, 100, 210, 140, radius: 20),
    box(100, 50, 130, 250, radius: 15), box(70, 100, 170, 180, radius: 40), box(20, 100, 220, 116, radius: 8),
  ])
  func findsSmallBoxesAndCapsules(pose: Pose) {
    expect(Drawing().adding(pose, fill: grey(90)).boxes, toBe: [pose], withinPx: 0.7)
  }

  @Test(arguments: [box(0, 80, 150, 200), box(100, 0, 240, 120), box(0, 100, 240, 220), box(0, 0, 240, 150)])
  func putsSidesExactlyOnTheScreensEdge(pose: Pose) throws {
    let found = try #require(Drawing().adding(pose).boxes.first { $0.pose.offsetPx(from: pose) < 0.3 })
    func isOnEdge(_ pose: Pose) -> [Bool] {
      let (low, high) = (pose.centre - pose.size / 2, SIMD2(240, 320) - pose.centre - pose.size / 2)
      return [low.x, low.y, high.x, high.y].map { abs($0) < 1e-3 }
    }
    #expect(found.isClear)
    #expect(isOnEdge(found.pose) == isOnEdge(pose))
  }

  @Test(arguments: [1.0, 2, 4], [true, false])
  func findsEachTileOfAGridAndNoUnion(gap: Double, isFlat: Bool) {
    let tiles = (0..<9).map { index in
      let (left, top) = (12 + Double(index % 3) * (68 + gap), 60 + Double(index / 3) * (68 + gap))
      return box(left, top, left + 68, top + 68)
    }
    let grid = tiles.enumerated().reduce(Drawing()) {
      $0.adding($1.element, fill: isFlat ? grey(120) : photo(Double($1.offset)))
    }
    expect(grid.boxes, toBe: tiles)
  }

  @Test func measuresAFaintBorderAtItsOuterEdge() {
    let card = box(30, 60, 210, 200, radius: 10)
    expect(
      Drawing().adding(card, fill: grey(220)).adding(card.inset(by: 1), fill: grey(235)).boxes, toBe: [card])
  }

  @Test func findsACardByItsShadow() {
    let card = box(30, 60, 210, 200, radius: 10)
    let shadow = card.placed(at: card.centre + SIMD2(0, 2))
    let drawing = Drawing().adding(shadow, fill: grey(0), opacity: 0.15, blurPx: 12).adding(
      card, fill: grey(235))
    expect(drawing.boxes.filter(\.isClear), toBe: [card])
  }

  @Test func findsACardAndItsPicture() {
    let (card, picture) = (box(30, 60, 210, 260), box(30, 60, 210, 180))
    let found = Drawing(page: grey(225)).adding(card, fill: grey(235)).adding(picture).boxes
    for pose in [card, picture] {
      #expect(found.contains { $0.isClear && $0.pose.offsetPx(from: pose) < 0.5 })
    }
  }

  @Test func findsAPhotoThatMatchesThePageAtOneCorner() {
    let pose = box(40, 60, 200, 200)
    let drawing = Drawing().adding(pose).adding(Pose(x: 40, y: 60, diameter: 120), fill: grey(235))
    expect(drawing.boxes, toBe: [pose])
  }

  @Test func findsATransparentBoxOverOthers() {
    let pose = box(55, 85, 185, 215, radius: 12)
    let drawing = Drawing().adding(
      box(10, 40, 115, 145), box(125, 40, 230, 145), box(10, 155, 115, 260), fill: photo(3), opacity: 0.5
    )
    .adding(pose, opacity: 0.6)
    #expect(drawing.boxes.contains { $0.pose.offsetPx(from: pose) < 0.5 })
  }

  @Test func reportsTheScreenAndThePageBetweenBars() {
    let rows = Drawing().adding(box(0, 120, 240, 121), box(0, 180, 240, 181), fill: grey(190))
    let found = rows.adding(box(0, 0, 240, 40), box(0, 290, 240, 320), fill: grey(60)).detections()
    expect(Array(found.prefix(2)), toBe: [box(0, 0, 240, 320), box(0, 40, 240, 290)])
  }

  @Test(arguments: [20.0, 48, 150]) func leavesCirclesToTheRingDetector(diameter: Double) {
    expect(Drawing().adding(Pose(x: 120, y: 160, diameter: diameter)).boxes, toBe: [])
  }

  @Test func ignoresEdgesThatRunPastTheCorners() {
    let bars = Drawing().adding(box(80, 30, 160, 290), box(20, 120, 220, 200), fill: grey(60), opacity: 0.3)
    #expect(!bars.boxes.isEmpty)
    #expect(!bars.boxes.contains { $0.pose.offsetPx(from: box(80, 120, 160, 200)) < 5 })
  }

  @Test func ignoresTexture() {
    expect(Drawing(page: photo(2)).boxes, toBe: [])
  }

  @Test func knowsAClosedLetterByItsNeighbours() {
    let letter = box(100, 100, 124, 134, radius: 9)
    let alone = Drawing().adding(letter, fill: grey(20)).adding(letter.inset(by: 5), fill: grey(235))
    let word = alone.adding(
      box(78, 100, 83, 134), box(90, 100, 95, 134), box(130, 100, 135, 134), fill: grey(20))
    #expect(BoxDetector().isLookalike(guess(letter), in: word.pyramid))
    #expect(!BoxDetector().isLookalike(guess(letter), in: alone.pyramid))
    expect(word.boxes, toBe: [])
  }

  @Test func searchesOnlyWhatChanged() {
    let still = Drawing().adding(box(20, 20, 100, 100))
    let new = box(120, 200, 220, 280)
    expect(still.adding(new).detections(since: still), toBe: [box(0, 0, 240, 320), new])
    expect(still.detections(since: still), toBe: [])
  }

  @Test(arguments: [true, false]) func measuresALargeFrameAtFullSize(isThorough: Bool) {
    let pose = box(200.4, 301, 701.2, 900.7, radius: 36)
    let found = Array(
      Drawing(width: 1081, height: 2201).adding(pose, fill: grey(90)).detections(isThorough: isThorough)
        .dropFirst())
    expect(found, toBe: [pose], withinPx: 0.2)
    #expect(found.map(\.resolutionPx) == [1])
  }

  @Test(arguments: [(1, 1), (11, 40), (12, 12), (13, 301)]) func findsOnlyTheScreenInATinyFrame(
    width: Int, height: Int
  ) {
    expect(
      Drawing(width: width, height: height, page: photo(1)).detections(),
      toBe: [box(0, 0, Double(width), Double(height))])
  }
}

@Suite struct BoxMeasuringTests {
  let pose = box(50.3, 80, 190, 200.6, radius: 14)
  let near = box(54, 77, 187, 204, radius: 4)

  @Test(arguments: [1, 0.25]) func movesEachSideOnItsOwn(opacity: Double) throws {
    expect(
      [try #require(Drawing(page: photo(4)).adding(pose, fill: grey(235), opacity: opacity).measure(near))],
      toBe: [pose])
  }

  @Test func keepsTheGuessForACoveredSide() throws {
    let drawing = Drawing().adding(pose).adding(box(20, 170, 220, 260), fill: grey(235))
    let found = try #require(drawing.measure(near))
    expect([found], toBe: [box(50.3, 80, 190, 204, radius: 14)])
    #expect(!found.isClear)
  }

  @Test func keepsTheGuessForASideOffScreen() throws {
    let found = try #require(
      Drawing().adding(box(-40, 80, 100, 200, radius: 14)).measure(box(-37, 82, 103, 198)))
    expect([found], toBe: [box(-37, 80, 100, 200, radius: 14)])
  }

  @Test func followsABoxThatHasBecomeRound() throws {
    let found = try #require(
      Drawing().adding(Pose(x: 120, y: 160, diameter: 80)).measure(box(82, 118, 163, 201, radius: 36)))
    expect([found], toBe: [box(80, 120, 160, 200, radius: 40)], withinPx: 0.7)
  }

  @Test func measuresInAReducedPyramid() throws {
    let reduced = Pyramid(levels: Array(Drawing().adding(pose).pyramid.levels.dropFirst()))
    let found = try #require(BoxDetector().measure(guess(near), capturePx: 5, in: reduced))
    expect([found], toBe: [pose], withinPx: 1)
    #expect(found.resolutionPx == 2)
  }

  @Test func measuresAColouredBoxWithHalvedChroma() throws {
    let levels = Drawing(page: grey(150)).adding(pose, fill: { _, _ in SIMD3(110, 190, 90) }).pyramid.levels
    let (full, half) = (levels[0].picture, levels[1].picture)
    let frame = Picture(
      luma: full.luma, cb: half.cb, cr: half.cr, chromaShiftX: 1, chromaShiftY: 1, owner: full.owner)
    let found = withExtendedLifetime(half) {
      BoxDetector().measure(guess(near), capturePx: 5, in: Pyramid(levels: [Level(picture: frame, scale: 1)]))
    }
    expect([try #require(found)], toBe: [pose], withinPx: 0.7)
  }

  @Test func staysWithinTheCaptureOfAnyGuess() {
    let pyramid = Drawing(width: 201, height: 223, page: photo(2)).adding(pose, fill: grey(235)).pyramid
    var foundCount = 0
    for index in 0..<4000 {
      func spread(_ step: Double, _ range: Double) -> Double {
        (Double(index) * step.squareRoot()).truncatingRemainder(dividingBy: 1) * range
      }
      let start = Pose(
        x: spread(2, 260) - 30, y: spread(3, 280) - 30, width: spread(5, 250), height: spread(7, 250),
        cornerRadius: spread(11, 60))
      let capturePx = spread(13, 60)
      guard let found = BoxDetector().measure(guess(start), capturePx: capturePx, in: pyramid)?.pose else {
        continue
      }
      foundCount += 1
      #expect(abs(found.x - start.x) + abs(found.width - start.width) / 2 <= capturePx + 2.5)
      #expect(abs(found.y - start.y) + abs(found.height - start.height) / 2 <= capturePx + 2.5)
    }
    #expect(foundCount > 0)
  }

  @Test func findsNothingWhereThereIsNoBox() {
    #expect(Drawing().measure(near) == nil)
    #expect(Drawing(page: photo(2)).measure(near) == nil)
    #expect(Drawing().adding(pose).measure(near.inset(by: 20)) == nil)
  }

  @Test(arguments: [
    box(300, 10, 400, 90), box(-50, -50, 400, 400), box(10, 10, 10, 10), box(.nan, 0, 50, 50),
    box(0, 0, .infinity, 50),
  ])
  func refusesAGuessThatCannotBeChecked(guess: Pose) {
    #expect(Drawing().adding(pose).measure(guess) == nil)
  }
}

@Suite struct EdgeTableTests {
  /// Odd sizes and padded rows, with plateaus among the noise so that there are edges to keep.
  @Test(arguments: [true, false], [(37, 23), (131, 70), (301, 277)])
  func agreesWithAPlainReference(isVertical: Bool, size: (Int, Int)) {
    let whole = PicturePool().picture(width: size.0 + 5, height: size.1) { plane, samples in
      for index in 0..<(size.0 + 5) * size.1 {
        let (x, y) = (index % (size.0 + 5), index / (size.0 + 5))
        samples[index] = UInt8(((x / 9 + plane) * 67 + y / 7 * 101) % 240 + (index * index / 3 + plane) % 7)
      }
    }
    let picture = whole.cropped(to: PixelRect(x: 2, y: 0, width: size.0, height: size.1))
    let table = EdgeTable(isVertical: isVertical)
    let portable = EdgeTable(isVertical: isVertical, kernels: ringcheck_portable_kernels().pointee)
    for table in [table, portable] { table.read(picture) }

    func step(_ line: Int, _ cell: Int) -> Int {
      guard line > 0, line < table.lastLine else { return 0 }
      func mean(_ plane: Plane, _ pixel: Int) -> Int {
        (4 * cell..<4 * cell + 4).reduce(0) {
          $0 + Int(plane.base[isVertical ? $1 * plane.stride + pixel : pixel * plane.stride + $1])
        } / 4
      }
      return min(
        [picture.luma, picture.cb, picture.cr].reduce(0) { $0 + abs(mean($1, line) - mean($1, line - 1)) },
        255)
    }
    func peak(_ line: Int, _ cell: Int) -> Int {
      func largest(_ offsets: Int...) -> Int { offsets.map { step(line + $0, cell) }.max() ?? 0 }
      let (near, before, after) = (largest(-1, 1), largest(-2, -3, -4), largest(2, 3, 4))
      let floors = [
        4 - min(near, 1), near - near / 4, 2 * min(before, after, 126) + 2, max(before, after) / 4,
        largest(-6, -5, 5, 6) / 8,
      ]
      return floors.allSatisfy { step(line, cell) >= $0 } ? step(line, cell) : 0
    }
    let places = (3..<table.lastLine - 2).flatMap { line in (0..<table.cellCount).map { (line, $0) } }
    let expected = places.map(peak)
    #expect(expected.contains { $0 > 0 })
    for table in [table, portable] {
      #expect(places.map { Int(table.contrast(on: $0, cells: $1..<$1 + 1)) } == expected)
      #expect(!table.segments.isEmpty)
      for segment in table.segments {
        #expect(peak(segment.line, segment.start / 4) > 0 && peak(segment.line, segment.end / 4 - 1) > 0)
      }
    }
    for start in 0..<table.lastLine {
      let cells = 1..<table.cellCount
      #expect(
        table.firstLine(in: start..<table.lastLine, cells: cells, least: 3)
          == (start..<table.lastLine).first { table.count(on: $0, cells: cells) >= 3 })
    }
  }
}
