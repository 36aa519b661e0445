import Foundation
import Testing

@testable import RingVideo

/// A file with nothing to read is refused in one line that gives the cause.
final class BrokenFileTests {
  let folder: Folder
  let clip: [UInt8]

  init() throws {
    (folder, clip) = (try Folder(), try Folder.clip.get())
  }

  @Test(arguments: [
    ("", "it is empty"),
    ("version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 5\n", "git lfs pull"),
    ("\u{FEFF}\n<!DOCTYPE html><title>404</title>", "a web page"),
    ("{\"message\": \"Not Found\"}", "a server's reply"),
    ("PK\u{3}\u{4}zipped", "an archive"),
    (String(repeating: "\0", count: 5000), "nothing but zeros"),
    ("Recording started\n", "it is not a video"),
    ("GIF89a\u{10}\0\u{10}\0", "truncated"),
    ("ffconcat version 1.0\nfile clip.mp4\n", "a playlist"),
    ("#EXTM3U\n#EXT-X-TARGETDURATION:2\n#EXTINF:1,\nclip.mp4\n#EXT-X-ENDLIST\n", "a playlist"),
  ])
  func somethingElseSavedAsAVideo(content: String, cause: String) throws {
    let path = try folder.write(content.utf8, to: "recording.mp4")
    try expect(path, isRefusedWith: cause)
    #expect(isRecording(atPath: path))
  }

  @Test func whatIsNotAFile() throws {
    try expect(folder.path("missing.mp4"), isRefusedWith: "no such file")
    try expect(folder.path(""), isRefusedWith: "a folder")
    try expect("/dev/null", isRefusedWith: "a device")
    try #require(mkfifo(folder.path("pipe"), 0o600) == 0 && symlink("loop", folder.path("loop")) == 0)
    try expect(folder.path("pipe"), isRefusedWith: "a pipe")
    try expect(folder.path("loop"), isRefusedWith: "back to itself")
    #expect(!isRecording(atPath: folder.path("pipe")))
  }

  @Test(.disabled(if: getuid() == 0, "root may read anything"))
  func noPermission() throws {
    try #require(chmod(folder.path("clip.mp4"), 0) == 0)
    try expect(folder.path("clip.mp4"), isRefusedWith: "no permission")
  }

  @Test(arguments: [-500, -4, 200])
  func aRecorderKilledBeforeItsIndexWasWhole(bytesFromIndex: Int) throws {
    let path = try folder.write(clip.prefix(clip.offset(of: "moov") + bytesFromIndex), to: "attachment")
    try expect(path, isRefusedWith: "SIGINT")
    #expect(isRecording(atPath: path))
  }

  @Test func soundAlone() throws {
    try expect(
      folder.make("sound.m4a", "", inputs: "-f lavfi -i sine=d=0.2"), isRefusedWith: "no video stream")
    try expect(folder.make("sound.wav", "", inputs: "-f lavfi -i sine=d=0.2"), isRefusedWith: "wav data")
    #expect(!isRecording(atPath: folder.path("sound.m4a")))
  }

  @Test func anUnknownCodec() throws {
    try folder.make("known.avi", "-c:v mpeg4")
    var bytes = try folder.bytes("known.avi")
    for _ in 0..<2 { bytes = bytes.replacing(at: try bytes.offset(of: "FMP4"), with: Array("QQQQ".utf8)) }
    try expect(folder.write(bytes, to: "unknown.avi"), isRefusedWith: "cannot decode its video codec (QQQQ)")
  }

  @Test func noFrameThatCanBeDecoded() throws {
    let start = try clip.offset(of: "mdat") + 4
    let blank = [UInt8](repeating: 0xFF, count: try clip.offset(of: "moov") - 4 - start)
    try expect(
      folder.write(clip.replacing(at: start, with: blank), to: "a.mp4"), isRefusedWith: "no readable frame")
  }

  @Test func framesOverTheLimit() throws {
    let header = "YUV4MPEG2 W12000 H12000 F1:1 C420\nFRAME\n"
    try expect(folder.write(header.utf8, to: "large.y4m"), isRefusedWith: "12000x12000, over the limit")
    #expect(throws: Never.self) { try Limits.checkFrame(width: 8192, height: 4320) }
  }

  @Test(arguments: ["many.mp4", "many.mkv", "many.ts"])
  func moreStreamsThanTheLimit(name: String) throws {
    let folder = try Folder()
    try folder.make("sound.m4a", "", inputs: "-f lavfi -i sine=d=0.1")
    func make(streamCount: Int) throws -> String {
      try folder.make(
        name, "-map 0:v \(String(repeating: "-map 1 ", count: streamCount - 1)) -y -c copy -t 0.1",
        inputs: "-i clip.mp4 -i sound.m4a")
    }
    #expect(Reading.refusal(of: try make(streamCount: 64)) == nil)
    try expect(make(streamCount: 65), isRefusedWith: "more streams than the limit of 64")
  }

  @Test func aNameThatIsNotUTF8() throws {
    // As the runtime hands over a Latin-1 argument.
    let name = String(decoding: [0x63, 0x61, 0x66, 0xE9], as: UTF8.self)
    try expect(folder.path(name), isRefusedWith: "not valid UTF-8")
  }

  @Test func aStreamOverTheLimit() throws {
    let stream = try #require(FileHandle(forReadingAtPath: folder.path("clip.mp4")))
    let error = #expect(throws: VideoError.self) {
      try InputFile(copying: stream.fileDescriptor, limitBytes: 100)
    }
    try stream.close()
    #expect(error?.message.contains("over the limit") == true)
  }

  @Test(arguments: ["screenshot.png", "screenshot.jpg"])
  func aScreenshotIsOneFrameAndNoRecording(name: String) throws {
    let path = try folder.make(name, "-frames:v 1")
    let reading = try Reading(path)
    #expect(reading.times == [0] && reading.damage == nil)
    #expect(!isRecording(atPath: path))
  }

  @Test func sourceCodeIsNoTransportStream() throws {
    #expect(!isRecording(atPath: try folder.write("export const ring = 1;\n".utf8, to: "ring.ts")))
  }

  private func expect(
    _ path: String, isRefusedWith cause: String, at place: SourceLocation = #_sourceLocation
  ) throws {
    let message = try #require(Reading.refusal(of: path), sourceLocation: place)
    #expect(message.contains(cause), sourceLocation: place)
    #expect(
      message.contains("; ") && !message.contains("\n") && !message.contains(path), sourceLocation: place)
  }
}
