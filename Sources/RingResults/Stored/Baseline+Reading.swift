import Foundation
import RingMotion

extension Baseline {
  /// Why a file is not a baseline that can be used, in one line.
  package struct ReadingError: Error {
    package var message: String
  }

  /// Just enough to tell a baseline of any version from another JSON file.
  private struct Header: Decodable {
    var baselineVersion: Int?
  }

  /// Far past any picture or recording. It keeps later arithmetic finite.
  private static let maxMagnitude: Double = 1_000_000

  package init(parsing data: Data) throws(ReadingError) {
    guard let version: Int = try Self.decode(Header.self, from: data).baselineVersion else {
      throw ReadingError(
        message: #"it is not a baseline, as it has no "baselineVersion". Name another file."#)
    }
    guard version == Self.currentVersion else {
      throw ReadingError(
        message: "this ringcheck reads version \(Self.currentVersion) of a baseline, not \(version). "
          + "Update ringcheck.")
    }
    self = try Self.decode(Baseline.self, from: data)
    guard [tolerance.duration, tolerance.place, tolerance.size].allSatisfy((0...1).contains) else {
      throw ReadingError(message: "each tolerance must be a share from 0 to 1, such as 0.15 for 15%.")
    }
    var names: Set<String> = []
    for recording in recordings {
      guard names.insert(recording.name).inserted else {
        throw ReadingError(message: "\"\(recording.name)\" has two entries. Keep one.")
      }
      guard recording.width > 0, recording.height > 0, recording.transitions.allSatisfy(Self.isPossible)
      else {
        throw ReadingError(
          message: "the entry for \"\(recording.name)\" has an impossible size, place, duration or verdict. "
            + "Remove it, and update the baseline.")
      }
    }
  }

  private static func isPossible(_ transition: ApprovedTransition) -> Bool {
    let rests: [ApprovedTransition.Rest] = [transition.from, transition.to]
    return transition.verdict != .inconclusive
      && rests.flatMap { [$0.width, $0.height] }.allSatisfy((1...maxMagnitude).contains)
      && [transition.duration, transition.slack ?? 0].allSatisfy((0...maxMagnitude).contains)
      && (rests.flatMap { [$0.x, $0.y] } + (transition.progress ?? [])).allSatisfy { abs($0) <= maxMagnitude }
  }

  private static func decode<Value: Decodable>(_ type: Value.Type, from data: Data) throws(ReadingError)
    -> Value
  {
    do {
      return try JSONDecoder().decode(type, from: data)
    } catch {
      throw ReadingError(
        message: "\(describe(error)) Correct it, or delete the file and make it again with --update-baseline."
      )
    }
  }

  private static func describe(_ error: any Error) -> String {
    func place(_ keys: [any CodingKey]) -> String {
      let path: String = keys.map { key in key.intValue.map { "[\($0)]" } ?? ".\(key.stringValue)" }.joined()
      return path.isEmpty ? "the top level" : String(path.dropFirst())
    }
    switch error as? DecodingError {
    case .keyNotFound(let key, let context):
      return "\(place(context.codingPath + [key])) is missing."
    case .dataCorrupted(let context) where context.codingPath.isEmpty:
      return "it is not valid JSON, as when a merge conflict or a comment is left in it."
    case .dataCorrupted(let context), .typeMismatch(_, let context), .valueNotFound(_, let context):
      return "\(place(context.codingPath)) holds a value that does not belong there."
    default:
      return "it cannot be decoded."
    }
  }
}
