import Foundation
import RingGeometry
import RingSearch
import RingVideo

/// Draws and lists what each stage found in a recording, and says what became of an expected transition.
struct StagesCommand {
  static let optionNames: [String] = ["--shapes", "--from", "--to", "--expect", "--at", "--element"]

  private let recording: String
  private let window: RecordingFootage.Window
  private let sheets: StageSheets

  init(recording: String, options: [String: String]) throws {
    func seconds(_ name: String) throws -> Double? {
      guard let text: String = options[name] else { return nil }
      guard let value: Double = Double(text), value.isFinite, value >= 0 else {
        throw DevError(message: "\(name) needs a number of seconds")
      }
      return value
    }
    (self.recording, window) = (recording, (try seconds("--from"), try seconds("--to")))
    guard (window.fromSeconds ?? 0) < (window.toSeconds ?? .infinity) else {
      throw DevError(message: "--to must be later than --from")
    }
    let subject: Subject
    switch (try Self.rectangles("--element", in: options, counts: 1...2), options["--shapes"]) {
    case (let rects?, nil):
      subject = .element(NamedElement(name: "", from: rects[0], to: rects.dropFirst().first))
    case (_?, _?): throw DevError(message: "--element judges that element alone; leave out --shapes")
    case (nil, "rings"): subject = .shapes([.ring])
    case (nil, nil), (nil, "all"): subject = .shapes([.ring, .box])
    default: throw DevError(message: "--shapes needs rings or all")
    }
    switch (try Self.rectangles("--expect", in: options, counts: 2...2), try seconds("--at")) {
    case (nil, nil): sheets = StageSheets(subject: subject, expected: nil)
    case (let rects?, let time?):
      let expected = ExpectedTransition(route: Route(from: rects[0], to: rects[1]), seconds: time...time)
      sheets = StageSheets(subject: subject, expected: expected)
    default: throw DevError(message: "--expect and --at go together")
    }
  }

  /// Writes the files, and returns what to print.
  func run(into url: URL) throws -> String {
    // A recording that cannot be read must not cost the folder its pictures.
    let footage = try RecordingFootage(source: .file(recording), window: window, threadCount: 1)
    var folder = try StageFolder(clearing: url)
    return try sheets.run(on: footage, into: &folder)
  }

  private static func rectangles(_ name: String, in options: [String: String], counts: ClosedRange<Int>)
    throws -> [Pose]?
  {
    guard let text: String = options[name] else { return nil }
    let rects: [[Double]] = text.components(separatedBy: ":").map {
      $0.components(separatedBy: ",").map { Double($0) ?? .nan }
    }
    guard counts.contains(rects.count),
      rects.allSatisfy({ $0.count == 4 && $0.allSatisfy(\.isFinite) && min($0[2], $0[3]) >= 1 })
    else {
      throw DevError(
        message: "\(name) needs X,Y,W,H:X,Y,W,H, the top left corner and size of each rest in pixels")
    }
    return rects.map { Pose(left: $0[0], top: $0[1], width: $0[2], height: $0[3]) }
  }
}
