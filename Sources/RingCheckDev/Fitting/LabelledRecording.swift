import Foundation
import RingMotion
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

  /// A picture lies in its card by the first share, and fills the second.
  private static let cardShares: (nested: Double, filled: Double) = (0.9, 1.0 / 3)

  let file: String
  let transitions: [Flight]
  /// Whether every transition is listed.
  let complete: Bool?
  private let tolerance: Double?
  private let source: Source?
  private let app: String?
  private let shapes: String?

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

  /// Whether a route that was found is the flight's. In a real app a card may stand for its picture, or the reverse.
  func isFlown(_ flight: Flight, on route: Route) -> Bool {
    isReturn(flight, on: route) == false
      || source != nil && shapes != nil
        && [(route.from, flight.from.pose), (route.to, flight.to.pose)].allSatisfy {
          $0.nestedShare(with: $1) >= Self.cardShares.nested
            && $0.overlapShare(with: $1) >= Self.cardShares.filled
        }
  }

  /// Nil if the flight has other rests.
  func isReturn(_ flight: Flight, on route: Route) -> Bool? {
    let share: Double = tolerance ?? 0.15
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
