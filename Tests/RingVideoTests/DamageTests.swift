import RingScenes
import RingVideo
import Testing

/// A file that can be read in part gives what it has, and says that it is damaged.
struct DamageTests {
  /// Forms that state their lengths, and so show any truncation.
  static let forms: [(name: String, arguments: String)] = [
    ("index-first.mp4", "-c copy -movflags faststart"),
    ("fragmented.mp4", "-c copy -movflags frag_keyframe+empty_moov"),
    ("hevc.mov", "\(FileFormTests.x265) -movflags faststart"),
    ("whole.mkv", "-c copy"), ("live.webm", "\(FileFormTests.vp9) -live 1"), ("copy.avi", "-c copy"),
    ("copy.ts", "-c copy"), ("copy.flv", "-c copy"),
    ("small.gif", "-s 60x80"), ("small.png", "-s 60x80 -f apng"),
  ].filter { Folder.canEncode($0.arguments) }

  @Test(arguments: forms)
  func truncationIsReported(name: String, arguments: String) throws {
    let folder = try Folder()
    #expect(try Reading(folder.make(name, arguments)).damage == nil)
    let bytes = try folder.bytes(name)
    for share in [0.71, 0.83, 0.94] {
      let reading = try Reading(folder.write(bytes.prefix(Int(Double(bytes.count) * share) | 1), to: "cut"))
      #expect(reading.damage?.contains("truncated") == true, "at \(share)")
      #expect(reading.frameCount > 1)
    }
  }

  @Test func truncationIsReportedWhereTheDataBoxStatesNoLength() throws {
    let folder = try Folder()
    try folder.make("whole.mp4", "-c copy -movflags faststart")
    let whole = try folder.bytes("whole.mp4")
    let openEnded = whole.replacing(at: try whole.offset(of: "mdat") - 4, with: [0, 0, 0, 0])
    #expect(try Reading(folder.write(openEnded, to: "open.mp4")).damage == nil)
    #expect(
      try Reading(folder.write(openEnded.dropLast(900), to: "cut.mp4")).damage?.contains("truncated") == true)
  }

  @Test(arguments: ["copy.mp4", "copy.mkv", "copy.ts", "raw.h264"], [1, 2, 4])
  func aHoleIsReportedOnAnyNumberOfThreads(name: String, threads: Int) throws {
    let folder = try Folder()
    try folder.make(name, "-c copy")
    let bytes = try folder.bytes(name)
    let holed = bytes.replacing(at: bytes.count / 2, with: [UInt8](repeating: 0, count: 600))
    let reading = try Reading(folder.write(holed, to: "holed"), threads: threads)
    #expect(reading.damage?.contains("corrupt") == true)
    #expect(reading.frameCount > 10)
  }

  @Test(arguments: [("copy.mp4", "-c copy"), ("copy.mkv", "-c copy"), ("small.gif", "-s 60x80")])
  func bytesAfterTheEndAreNoDamage(name: String, arguments: String) throws {
    let folder = try Folder()
    try folder.make(name, arguments)
    #expect(
      try Reading(folder.write(folder.bytes(name) + "Saved by an editor".utf8, to: "more")).damage == nil)
  }

  @Test(arguments: forms + [("index-last.mp4", "-c copy"), ("raw.h264", "-c copy")])
  func randomDamageNeverTrapsOrMistimes(name: String, arguments: String) throws {
    let folder = try Folder()
    try folder.make(name, arguments)
    let whole = try folder.bytes(name)
    for seed in 0..<25 {
      var random = SeededRandom(seed: seed)
      var bytes = random.chance(0.3) ? Array(whole.prefix(random.integer(in: 1..<whole.count))) : whole
      // Headers are a small part of a file, and where damage does most.
      let reach = random.chance(0.5) ? min(bytes.count, 1000) : bytes.count
      for _ in 0..<random.integer(in: 1..<12) {
        bytes[random.integer(in: 0..<reach)] = random.pick([0, 255, UInt8(random.integer(in: 0..<256))])
      }
      do {
        let reader = try VideoReader(
          source: .file(folder.write(bytes, to: "damaged")), from: random.pick([nil, nil, 1.02]),
          threadCount: 2,
          skipsStillFrames: true)
        var times: [Double] = []
        while let frame = try reader.nextFrame() { times.append(frame.time) }
        #expect(!times.isEmpty && times.allSatisfy(\.isFinite) && times == times.sorted(), "seed \(seed)")
      } catch let error as VideoError {
        #expect(error.message.contains("; ") && !error.message.contains("\n"), "seed \(seed)")
      }
    }
  }
}
