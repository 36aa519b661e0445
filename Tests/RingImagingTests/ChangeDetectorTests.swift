import RingImaging
import RingScenes
import Testing

struct ChangeDetectorTests {
  static let layout = TestPicture.Layout(width: 101, height: 70, shiftX: 1, shiftY: 1)

  /// Stripes, dimmed to `gain`, with a square at `left`.
  static func screen(gain: Double = 1, left: Int = 4) -> Picture {
    TestPicture.make(layout) { plane, x, y in
      let isSquare = (left..<left + 8).contains(x) && (20..<28).contains(y)
      return plane > 0 ? 128 : UInt8(gain * (isSquare ? 20 : x % 8 < 4 ? 240 : 160))
    }
  }

  static func detector(after first: Picture, reduction: Int = 1) -> ChangeDetector {
    let detector = ChangeDetector(like: first, reduction: reduction)
    #expect(detector.changes(in: first, minExcess: 0)?.excess == 0)
    return detector
  }

  @Test(arguments: TestPicture.Layout.awkward, [1, 2, 4])
  func excessIsThePlainSumOverTheRowsThatAreRead(layout: TestPicture.Layout, reduction: Int) {
    let (old, new) = (TestPicture.noise(layout, seed: 1), TestPicture.noise(layout, seed: 2))
    var expected = 0
    for (index, plane) in [old.luma, old.cb, old.cr].enumerated() {
      let tileHeight = (16 * reduction) >> (index == 0 ? 0 : layout.shiftY)
      for y in stride(from: 0, to: plane.height, by: tileHeight / (reduction == 1 ? 8 : 4)) {
        for x in 0..<plane.width { expected += max(abs(old[index, x, y] - new[index, x, y]) - 3, 0) }
      }
    }
    #expect(
      Self.detector(after: old, reduction: reduction).changes(in: new, minExcess: 0)?.excess == expected)
  }

  @Test(arguments: TestPicture.Layout.awkward)
  func aSingleColumnCountsWhereverItIs(layout: TestPicture.Layout) {
    for column in 0..<layout.width {
      let detector = Self.detector(after: TestPicture.make(layout) { _, _, _ in 100 })
      let after = TestPicture.make(layout) { plane, x, y in plane == 0 && x == column && y == 14 ? 50 : 103 }
      #expect(detector.changes(in: after, minExcess: 0)?.excess == 47, "\(column)")
    }
  }

  @Test func aRepeatIsNoChange() {
    #expect(Self.detector(after: Self.screen()).changes(in: Self.screen(), minExcess: 0) == nil)
  }

  @Test func aMovingSquareChangesTheTilesThatItLeavesAndEnters() {
    let changes = Self.detector(after: Self.screen()).changes(in: Self.screen(left: 36), minExcess: 0)
    #expect(changes?.excesses.map(\.tile) == [7, 9])
  }

  @Test func aSlowFadeIsNoticedInTheEnd() {
    let detector = Self.detector(after: Self.screen())
    let maps = (1...4).map { detector.changes(in: Self.screen(gain: 1 - 0.01 * Double($0)), minExcess: 0) }
    #expect(maps[0] == nil && maps.contains { $0 != nil })
  }

  @Test func aSmallChangeIsHeldBackButNotForgotten() {
    let detector = Self.detector(after: Self.screen())
    #expect(detector.changes(in: Self.screen(left: 5), minExcess: 100_000) == nil)
    #expect(detector.changes(in: Self.screen(left: 5), minExcess: 100) != nil)
  }
}

extension ChangeMap {
  fileprivate var excess: Int { excesses.reduce(0) { $0 + Int($1.levels) } }
}
