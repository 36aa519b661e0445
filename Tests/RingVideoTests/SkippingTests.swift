import RingGeometry
import RingScenes
import Testing

@testable import RingVideo

struct SkippingTests {
  /// Changes that cost an encoder very few bytes.
  @Test(arguments: [Motion.move, .dismiss, .cut, .scale], [20, 36])
  func theSmallestRingLosesNoFrameOfItsMotion(motion: Motion, compression: Int) throws {
    let step = Step(
      motion, to: Pose(x: 130, y: 200, diameter: 20), curve: Curve(kind: .linear, start: 0.7, duration: 0.5)
    )
    let ring = SceneRing(
      RingStyle(.thin, colour: .grey), at: Pose(x: 100, y: 200, diameter: 16), steps: [step])
    var scene = Scene(widthPt: 240, heightPt: 320, durationSeconds: 2, rings: [ring])
    scene.recorder.compression = compression
    let folder = try Folder()
    try expectNothingLost(in: folder.write(scene.encoded(), to: "small.mp4"))
  }

  @Test(
    arguments: [
      ("h264.mp4", "-c:v libx264 -preset veryfast -g 50"), ("h264.mkv", "-c:v libx264 -preset veryfast"),
      ("hevc.mp4", "\(FileFormTests.x265):keyint=60"),
    ].filter { Folder.canEncode($0.1) })
  func aStillStretchIsSkipped(name: String, arguments: String) throws {
    let folder = try Folder()
    let path = try folder.make(
      name, "-vf tpad=start=100:start_mode=clone:stop=100:stop_mode=clone \(arguments)")
    // An empty frame just after a motion can inherit its vectors, which leaves a few stray samples in it.
    let skipping = try expectNothingLost(in: path, butShare: 3e-4)
    #expect(skipping.frames.count < skipping.frameCount * 4 / 5)

    let window = try Reading(path, from: 1.01, to: 4, skips: true)
    #expect(window.times.last == (try Reading(path, from: 1.01, to: 4)).times.last)
  }

  /// Without B frames no frame is disposable, so only the stretch before a key frame can be left out.
  @Test func aStillStretchBeforeAKeyFrameIsSkippedAndABlinkInItIsNot() throws {
    let folder = try Folder()
    let (still, encoder) = (
      "tpad=stop=200:stop_mode=clone", "-c:v libx264 -preset veryfast -bf 0 -g 120 -crf 12"
    )
    let skipping = try expectNothingLost(in: folder.make("still.mp4", "-vf \(still) \(encoder)"))
    #expect(skipping.frames.count < skipping.frameCount * 4 / 5)
    let blink = "drawbox=100:100:16:16:red:fill:enable=eq(n\\,200)"
    try expectNothingLost(in: folder.make("blink.mp4", "-vf \(still),\(blink) \(encoder)"))
  }

  @Test func framesAreSkippedWhileATimerTicksAndABlinkAmongThemIsNot() throws {
    let folder = try Folder()
    let path = try folder.make(
      "ticking.mp4",
      "-filter_complex [0][1]overlay=x=n/2-100:y=300:format=yuv420,drawbox=300:500:16:16:red:fill:enable=eq(n\\,101) "
        + "-c:v libx264 -preset veryfast -x264-params b-adapt=0",
      inputs: "-f lavfi -i color=white:800x1200:r=60:d=3 -f lavfi -i color=blue:100x12:r=60:d=3")
    let (all, skipping) = (try Reading(path), try Reading(path, skips: true))
    #expect(skipping.frameCount == all.frames.count)
    let differences = all.frames.map { $0.picture.largestDifference(from: skipping.picture(at: $0.time)) }
    #expect(differences.count { $0 > 0 } > 5)
    #expect(differences[101] == 0 && all.frames[101].picture.colour(x: 308, y: 508).x < 150)
  }

  @Test func repeatedStampsLoseNothing() throws {
    let folder = try Folder()
    try expectNothingLost(in: folder.make("paired.mkv", "-c copy -bsf:v setts=pts=ceil(PTS/40)*40"))
  }

  /// At coarse quantisers, where any shortcut in the loop filter would show most.
  @Test(
    arguments: [
      ("h264.mp4", "-c:v libx264 -preset veryfast -crf 42"), ("hevc.mp4", "\(FileFormTests.x265):crf=42"),
      ("vp8.webm", "-c:v libvpx -deadline realtime -b:v 30k"),
    ].filter { Folder.canEncode($0.1) })
  func framesInMotionAreThoseOfAnExactDecode(name: String, arguments: String) throws {
    let folder = try Folder()
    let ours = try Reading(folder.make(name, "-s 480x640 \(arguments)"), threads: 2, skips: true)
    let exact = try Reading(folder.make("exact.y4m", "", inputs: "-i \(name)"))
    for frame in exact.frames {
      let allowed = (0.3...0.7).contains(frame.time) ? 0 : Int(FrameChange.polishLevels)
      #expect(frame.picture.largestDifference(from: ours.picture(at: frame.time)) <= allowed, "\(frame.time)")
    }
  }

  @discardableResult
  private func expectNothingLost(in path: String, butShare share: Double = 0) throws -> Reading {
    let (all, skipping) = (try Reading(path), try Reading(path, skips: true))
    #expect(skipping.frameCount == all.frames.count)
    #expect(skipping.times.last == all.times.last)
    #expect(skipping.damage == nil)
    for frame in all.frames {
      let shown = skipping.picture(at: frame.time)
      guard frame.picture.largestDifference(from: shown) > FrameChange.polishLevels else { continue }
      let (first, second) = (frame.picture.luma, shown.luma)
      let changedCount = (0..<first.width * first.height).count { index in
        let (y, x) = index.quotientAndRemainder(dividingBy: first.width)
        return abs(Int(first.base[y * first.stride + x]) - Int(second.base[y * second.stride + x]))
          > FrameChange.polishLevels
      }
      #expect(Double(changedCount) < share * Double(first.width * first.height), "\(frame.time)")
    }
    for threads in [2, 7] {
      #expect(try Reading(path, threads: threads, skips: true).times == skipping.times)
    }
    return skipping
  }
}
