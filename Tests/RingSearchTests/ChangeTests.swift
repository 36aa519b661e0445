import RingGeometry
import RingImaging
import Testing

@testable import RingSearch

struct ChangeTests {
  static let (corner, middle) = (
    Pose(left: 0, top: 0, width: 16, height: 16), Pose(left: 48, top: 48, width: 16, height: 16)
  )

  @Test func aTileThatAlwaysChangesCountsForLittleBesideANewOne() throws {
    var sifter = FrameSifter()
    let changes = (0...60).map { frame in
      let screen = picture(width: 96, height: 96) { plane, x, y in
        let isLit =
          max(x, y) < 16 ? frame % 2 == 1 : frame == 60 && (48..<64).contains(x) && (48..<64).contains(y)
        return plane > 0 ? 128 : isLit ? 200 : 50
      }
      return sifter.changes(in: Frame(time: Double(frame) / 30, picture: screen))
    }
    let last = try #require(changes[60])
    let (busy, new) = (last.amount(in: [Self.corner]), last.amount(in: [Self.middle]))
    #expect(busy.whole == new.whole && new.fresh == new.whole && busy.fresh < new.fresh / 20)
  }

  @Test(arguments: [0, 6])
  func aTileThatChangesFromTheFirstFrameIsBusyAtOnce(stillCount: Int) throws {
    var sifter = FrameSifter()
    let changes = (0...9).map { frame in
      let screen = picture(width: 96, height: 96) { plane, x, y in
        plane > 0 ? 128 : max(x, y) < 16 && frame > stillCount && frame % 2 == 1 ? 200 : 50
      }
      return sifter.changes(in: Frame(time: Double(frame) / 30, picture: screen))
    }
    let amount = try #require(changes[9]).amount(in: [Self.corner])
    #expect((amount.fresh < amount.whole / 20) == (stillCount == 0))
  }

  @Test func aFullWindowKeepsItsStillsWhole() {
    var window = FrameWindow()
    let screen = picture(width: 1000, height: 1000) { _, x, _ in UInt8(x % 256) }
    let times = (0..<400).map { Double($0) / 60 + ($0 > 100 ? 2 : 0) }
    for time in times {
      window.add(Frame(time: time, picture: screen))
      if window.isFull { window.makeRoom() }
      #expect(!window.isFull)
    }
    #expect(window.frames.first?.time == 0 && window.frames.last?.time == times.last)
    #expect(window.frames.first { $0.time == times[100] }?.pyramid.finest.scale == 1)
    window.drop(before: times[100] + 1)
    #expect(window.frames.first?.time == times[100])
  }
}
