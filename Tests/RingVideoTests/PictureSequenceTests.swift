import Foundation
import Testing

@testable import RingVideo

/// Numbered pictures are one recording.
final class PictureSequenceTests {
  let folder: Folder

  init() throws {
    folder = try Folder()
  }

  @Test(
    arguments: [("png", ""), ("jpg", "-q:v 2"), ("webp", "-c:v libwebp -lossless 1")].filter {
      Folder.canEncode($0.1)
    })
  func theyGiveTheFramesOfTheVideo(type: String, arguments: String) throws {
    let source = try pictures(type: type, arguments: arguments, numbers: (1...40).shuffled())
    let (reading, video) = (try Reading(source), try Reading(folder.path("clip.mp4")))
    #expect(reading.times == (0..<40).map { Double($0) / 50 })
    #expect(abs(try #require(reading.endSeconds) - 0.8) < 1e-9 && reading.damage == nil)
    #expect(try reading.frames[30].picture.looksLike(video.frames[30].picture))
  }

  @Test func aWindowStartsAtThePictureOnScreen() throws {
    let source = try pictures(numbers: Array(1...40), frameRate: 10)
    let window = try Reading(source, from: 3.05, to: 3.25)
    #expect(window.times == [3.05, 3.1, 3.2])
    #expect(window.frames[0].picture.largestDifference(from: try Reading(source).frames[30].picture) == 0)
  }

  @Test(arguments: [([3, 4, 5, 8, 9], [0, 1, 2, 5, 6]), ([1, 17, 34, 35], [0, 1, 2, 3])])
  func aGapInACountIsADroppedFrame(numbers: [Int], times: [Double]) throws {
    #expect(try Reading(pictures(numbers: numbers, frameRate: 1)).times == times)
  }

  @Test func aNumberFarBeyondTheRestOnlyGivesTheOrder() throws {
    _ = try pictures(numbers: [1])
    var source = VideoSource.pictures(
      [1, 2, 3, .max].map { NumberedPicture(path: folder.path("1.png"), number: $0) })
    source.frameRate = 1
    #expect(try Reading(source).times == [0, 1, 2, 3])
  }

  @Test(arguments: [0, 40, 900])
  func aBrokenPictureIsNamed(keptBytes: Int) throws {
    let source = try pictures(numbers: [1, 2, 3])
    try folder.write(folder.bytes("2.png").prefix(keptBytes), to: "2.png")
    #expect(Reading.refusal(of: source)?.hasPrefix("2.png: ") == true)
  }

  @Test func theyNeedARateAndDistinctNumbers() throws {
    #expect(
      Reading.refusal(of: try pictures(numbers: [1, 2], frameRate: nil))?.contains("--frame-rate") == true)
    #expect(Reading.refusal(of: try pictures(numbers: [1, 2, 2]))?.contains("the same number") == true)
  }

  private func pictures(
    type: String = "png", arguments: String = "", numbers: [Int], frameRate: Double? = 50
  ) throws -> VideoSource {
    try folder.make("%d.\(type)", "-y -frames:v \(try #require(numbers.max())) \(arguments)")
    var source = VideoSource.pictures(
      numbers.map { NumberedPicture(path: folder.path("\($0).\(type)"), number: $0) })
    source.frameRate = frameRate
    return source
  }
}
