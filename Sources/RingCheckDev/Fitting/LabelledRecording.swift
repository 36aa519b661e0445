import Foundation
import RingGeometry
import RingScenes

/// A recording, and the label that says what its transitions are.
struct LabelledRecording: Decodable, Sendable {
  /// By its centre and size, in pixels.
  struct Rest: Decodable, Sendable {
    let x: Double
    let y: Double
    let width: Double?
    let height: Double?
    let diameter: Double?

    var pose: Pose {
      let size = SIMD2(width ?? diameter ?? 1, height ?? diameter ?? 1)
      return Pose(left: x - size.x / 2, top: y - size.y / 2, width: size.x, height: size.y)
    }
  }

  struct Flight: Decodable, Sendable {
    let verdict: String
    let alsoRight: [String]?
    let start: Double
    let end: Double
    let from: Rest
    let to: Rest
    let optional: Bool?
    let framesInFlight: Int?

    var route: Route { Route(from: from.pose, to: to.pose) }
  }

  struct Source: Decodable, Sendable { let repo: String }

  let file: String
  let transitions: [Flight]
  /// Whether every transition is listed.
  let complete: Bool?
  private let tolerance: Double?
  private let source: Source?
  private let app: String?
  private let shapes: String?

  /// The elements of a rough one are named as a test may name them: padded and misplaced.
  typealias File = (label: LabelledRecording, video: URL, isRough: Bool)

  /// Those of the folders that the words name. The folders after `--rough` are rough.
  static func files(in words: ArraySlice<String>) throws -> [File] {
    try words.split(separator: "--rough", maxSplits: 1, omittingEmptySubsequences: false).enumerated().flatMap
    { part, folders in
      try folders.flatMap { try all(in: URL(fileURLWithPath: $0)) }.map { ($0.label, $0.video, part > 0) }
    }
  }

  /// The labels in a folder, in order of their names, each with its recording.
  static func all(in folder: URL) throws -> [(label: LabelledRecording, video: URL)] {
    try FileManager.default.contentsOfDirectory(at: folder, includingPropertiesForKeys: nil)
      .filter { $0.pathExtension == "json" }.sorted { $0.path < $1.path }.map { file in
        do {
          let label: LabelledRecording = try JSONDecoder().decode(Self.self, from: Data(contentsOf: file))
          return (label, folder.appendingPathComponent(label.file))
        } catch {
          throw DevError(message: "\(file.relativePath) is not a label; see docs/development.md. \(error)")
        }
      }
  }

  /// By how much a size may be off.
  var toleranceShare: Double { tolerance ?? 0.15 }

  /// Whether it comes from a public app, and was not drawn for a test.
  var isFromTheWild: Bool { source != nil }

  /// What discovery is to look for. Nil if the elements are text or icons.
  var soughtShapes: Set<Shape>? { shapes == nil ? [.ring] : shapes == "all" ? [.ring, .box] : nil }

  /// What its choices are folded by: its repository, or the kind of drawn scene that its name tells.
  var appName: String {
    source?.repo ?? app ?? String(file.prefix { $0 != "." }).replacing(/(-true|-fake|-none)?-\d+$/, with: "")
  }

  /// One for each pair of rests, however often and in whichever direction it is flown.
  var routes: [Route] {
    transitions.filter { $0.optional != true }.reduce(into: []) { routes, flight in
      if !routes.contains(where: { isReturn(flight, on: $0) != nil }) { routes.append(flight.route) }
    }
  }

  /// Nil if the flight has other rests.
  func isReturn(_ flight: Flight, on route: Route) -> Bool? {
    let share: Double = toleranceShare
    func isSame(_ own: Pose, _ other: Pose) -> Bool {
      abs(own.width - other.width) <= share * other.width
        && abs(own.height - other.height) <= share * other.height
        && own.distance(to: other) <= 1.5 * share * other.size.min()
    }
    return [false, true].first {
      let own: Route = $0 ? route.reversed : route
      return isSame(own.from, flight.from.pose) && isSame(own.to, flight.to.pose)
    }
  }
}
