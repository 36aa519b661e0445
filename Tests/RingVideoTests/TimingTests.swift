import RingScenes
import Testing

@testable import RingVideo

struct TimingTests {
  /// Stamps and the times that they should become, in sixtieths of a second.
  @Test(
    arguments: [
      ([600, 601, 700], [0, 1, 100]),
      ([0, 1, 1, 2], [0, 1, 1.5, 2]),
      ([0, 1, 1, 1, 60], [0, 1, 2, 3, 60]),
      ([0, 2, 1, 3], [0, 0.5, 1, 3]),
      ([0, 1, 90, 3, 4], [0, 1, 2, 3, 4]),
      ([100, 101, 0, 103], [0, 1, 2, 3]),
      ([0, 1, 1e12, 3], [0, 1, 2, 3]),
      ([5, 5, 5, 5, 5, 5, 5, 5, 5, 5], [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]),
      ([0, 100, 0, 2, 4, 6, 8, 10, 12, 14], [0, 100, 101, 103, 105, 107, 109, 111, 113, 115]),
    ] as [([Double], [Double])])
  func stampsBecomeRisingTimes(stamps: [Double], expected: [Double]) {
    let times = settle(stamps.map { $0 / 60 }).map { ($0.time * 60_000).rounded() / 1000 }
    #expect(times == expected)
  }

  @Test(arguments: 0..<20)
  func anyStampsKeepEveryFrameInOrder(seed: Int) {
    var random = SeededRandom(seed: seed)
    let stamps = (0..<200).map { random.pick([Double($0) / 60, Double($0 / 3) / 20, 0, -9e18, 9e18, 5]) }
    let settled = settle(stamps)
    #expect(settled.map(\.item) == Array(0..<200))
    #expect(zip(settled, settled.dropFirst()).allSatisfy { $0.time < $1.time })
  }

  @Test(arguments: Recorder.Format.allCases)
  func aVariableFrameRateKeepsItsTimes(format: Recorder.Format) throws {
    var scene = Folder.scene
    (scene.recorder.format, scene.recorder.framesPerSecond) = (format, 50)
    (scene.recorder.writesOnlyChanges, scene.recorder.droppedShare) = (true, 0.3)
    let folder = try Folder()
    let times = try Reading(folder.write(scene.encoded(), to: "varying")).times
    #expect(times.count == scene.frameTimes.count)
    #expect(zip(times, scene.frameTimes).allSatisfy { abs($0 - $1) < 0.001 })
  }

  @Test(
    arguments: [
      ("seeks.mp4", "\(FileFormTests.x264) -g 7 -bf 2"),
      ("late.mkv", "\(FileFormTests.x264) -g 7 -output_ts_offset 9"),
      ("open-groups.mp4", "\(FileFormTests.x265):keyint=8:min-keyint=8"), ("no-index.ts", FileFormTests.x264),
      ("no-index.gif", ""), ("no-stamps.h264", FileFormTests.x264),
    ].filter { Folder.canEncode($0.1) })
  func aWindowGivesTheFramesOfAWholeReading(name: String, arguments: String) throws {
    let folder = try Folder()
    let path = try folder.make(name, "-vf setpts=3*PTS -r 20 \(arguments)")
    let whole = try Reading(path)
    #expect(abs(whole.times[20] - 1) < 0.001)
    for from in [0.52, 1.11, 1.57, 1.6] {
      let window = try Reading(path, from: from, to: 2.01, threads: 2)
      #expect(window.times == [from] + whole.times.filter { $0 > from + 0.001 && $0 <= 2.01 })
      #expect(
        window.frames.allSatisfy { $0.picture.largestDifference(from: whole.picture(at: $0.time)) == 0 })
      #expect(window.damage == nil)
    }
  }

  @Test(arguments: [5, 1e300])
  func pastTheEndTheLastFrameIsOnScreen(from: Double) throws {
    let folder = try Folder()
    let reading = try Reading(folder.path("clip.mp4"), from: from)
    #expect(reading.times == [from])
    #expect(try reading.picture(at: from).looksLike(Reading(folder.path("clip.mp4")).picture(at: 2)))
  }

  private func settle(_ stamps: [Double]) -> [(item: Int, time: Double)] {
    var timeline = Timeline<Int>()
    for (index, stamp) in stamps.enumerated() { timeline.add(index, stamp: stamp) }
    timeline.finish()
    return Array(AnyIterator { timeline.next() })
  }
}
