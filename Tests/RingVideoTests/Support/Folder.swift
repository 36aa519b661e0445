import Foundation
import RingScenes
import Testing

/// A temporary folder that lives as long as this object, with the ffmpeg program to make files in it.
///
/// The program writes the test files so that the reader is not only tried on what its own module wrote.
final class Folder: Sendable {
  /// 240x320, 66 frames at 60 fps. The ring is in flight from 0.3 s to 0.7 s.
  static let scene = Scene.small(.scale)
  static let clip = Result { try scene.encoded() }

  private static let encoders = Result { try run(["-encoders"], in: FileManager.default.temporaryDirectory) }

  private let url = FileManager.default.temporaryDirectory.appendingPathComponent("ringcheck-test-\(UUID())")

  /// It starts with `scene` in it, as clip.mp4.
  init() throws {
    try FileManager.default.createDirectory(at: url, withIntermediateDirectories: true)
    try write(Self.clip.get(), to: "clip.mp4")
  }

  deinit {
    try? FileManager.default.removeItem(at: url)
  }

  /// Whether this machine's ffmpeg has every outside encoder that `arguments` name.
  static func canEncode(_ arguments: String) -> Bool {
    arguments.split(separator: " ").filter { $0.hasPrefix("lib") }
      .allSatisfy { (try? encoders.get())?.contains(" \($0) ") ?? true }
  }

  static func hasFilter(_ name: String) -> Bool {
    (try? run(["-filters"], in: FileManager.default.temporaryDirectory))?.contains(" \(name) ") ?? true
  }

  func path(_ name: String) -> String {
    url.path + "/" + name
  }

  func bytes(_ name: String) throws -> [UInt8] {
    Array(try Data(contentsOf: URL(fileURLWithPath: path(name))))
  }

  @discardableResult
  func write(_ bytes: some Sequence<UInt8>, to name: String) throws -> String {
    try Data(bytes).write(to: URL(fileURLWithPath: path(name)))
    return path(name)
  }

  /// Runs `ffmpeg INPUTS ARGUMENTS NAME`, and returns the path of what it wrote.
  @discardableResult
  func make(_ name: String, _ arguments: String, inputs: String = "-i clip.mp4") throws -> String {
    _ = try Self.run("\(inputs) \(arguments) \(name)".split(separator: " ").map(String.init), in: url)
    return path(name)
  }

  /// What the program logs of the headers in a file's video.
  func headerTrace(of name: String) throws -> String {
    try Self.run(
      "-v info -i \(name) -c copy -frames:v 1 -bsf:v trace_headers -f null -".components(separatedBy: " "),
      in: url)
  }

  private static func run(_ arguments: [String], in folder: URL) throws -> String {
    let (process, output) = (Process(), Pipe())
    process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
    process.arguments = ["ffmpeg", "-nostdin", "-v", "error"] + arguments
    process.currentDirectoryURL = folder
    (process.standardOutput, process.standardError) = (output, output)
    try process.run()
    let text = String(decoding: try output.fileHandleForReading.readToEnd() ?? Data(), as: UTF8.self)
    process.waitUntilExit()
    try #require(process.terminationStatus == 0, "ffmpeg \(arguments): \(text) (make test installs ffmpeg)")
    return text
  }
}

extension [UInt8] {
  /// Where `text` first occurs.
  func offset(of text: String) throws -> Int {
    try #require(Data(self).range(of: Data(text.utf8))).lowerBound
  }

  func replacing(at offset: Int, with bytes: [UInt8]) -> [UInt8] {
    var copy = self
    copy.replaceSubrange(offset..<offset + bytes.count, with: bytes)
    return copy
  }
}
