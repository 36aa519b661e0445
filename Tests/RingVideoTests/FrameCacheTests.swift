import Foundation
import RingImaging
import RingVideo
import Testing

struct FrameCacheTests {
  private func frames(of footage: RecordingFootage, during spans: [ClosedRange<Double>]? = nil) throws
    -> [Frame]
  {
    var frames: [Frame] = []
    if let spans {
      try footage.forEachFrame(during: spans) { frames.append($0) }
    } else {
      try footage.forEachFrame { frames.append($0) }
    }
    return frames
  }

  private func expectSamePictures(_ frames: [Frame], _ others: [Frame]) throws {
    try #require(frames.count == others.count && frames.count > 2)
    for (own, other) in zip(frames, others) {
      try #require(own.picture.width == other.picture.width && own.picture.height == other.picture.height)
      #expect(own.picture.largestDifference(from: other.picture) == 0)
    }
  }

  @Test(arguments: [
    ("a.mp4", "-c copy"), ("a.gif", "-vf scale=201:333"),
    ("a.mkv", "-vf scale=131:77 -c:v ffv1 -pix_fmt yuv420p"),
    ("a.mov", "-c:v mjpeg -pix_fmt yuvj422p"),
  ])
  func aSecondReadingGivesTheSameFramesWithoutTheFile(name: String, arguments: String) throws {
    let folder = try Folder()
    let footage = try RecordingFootage(source: .file(folder.make(name, arguments)), threadCount: 1)
    let decoded = try frames(of: footage)
    try FileManager.default.removeItem(atPath: folder.path(name))
    let replayed = try frames(of: footage)
    #expect(replayed.map(\.time) == decoded.map(\.time))
    try expectSamePictures(replayed, decoded)
  }

  @Test func framesOfAnotherSizeAreKeptWhole() throws {
    let folder = try Folder()
    try folder.make("large.ts", "-c copy")
    try folder.make("small.ts", "-vf scale=120:200 -c:v libx264")
    let path = try folder.write(["large.ts", "small.ts", "large.ts"].flatMap(folder.bytes), to: "all.ts")
    let footage = try RecordingFootage(source: .file(path), threadCount: 1)
    let decoded = try frames(of: footage)
    #expect(Set(decoded.map(\.picture.width)).count == 2)
    try FileManager.default.removeItem(atPath: path)
    try expectSamePictures(frames(of: footage), decoded)
  }

  @Test func spansAreTheSameWhetherOrNotTheRecordingFits() throws {
    let folder = try Folder()
    let path = try folder.make("a.mkv", "-c:v ffv1")
    let readings = try [RecordingFootage.usualCacheBytes, 200_000].map { bytes in
      let footage = try RecordingFootage(source: .file(path), threadCount: 1, maxCacheBytes: bytes)
      _ = try frames(of: footage)
      return (
        footage: footage, frames: try frames(of: footage, during: [0.31...0.42, 0.425...0.5, 0.71...9])
      )
    }
    // A span's first frame may have either its own time or the span's.
    #expect(readings[0].frames.dropFirst().map(\.time) == readings[1].frames.dropFirst().map(\.time))
    try expectSamePictures(readings[0].frames, readings[1].frames)
    try FileManager.default.removeItem(atPath: path)
    #expect(throws: VideoError.self) { try frames(of: readings[1].footage) }
  }

  @Test func aReadingThatStoppedEarlyIsNotTakenForTheWhole() throws {
    let folder = try Folder()
    let path = try folder.make("a.mp4", "-c copy")
    let footage = try RecordingFootage(source: .file(path), threadCount: 1)
    #expect(throws: CancellationError.self) {
      try footage.forEachFrame { if $0.time > 0.2 { throw CancellationError() } }
    }
    try expectSamePictures(
      frames(of: footage), frames(of: RecordingFootage(source: .file(path), threadCount: 1)))
  }
}
