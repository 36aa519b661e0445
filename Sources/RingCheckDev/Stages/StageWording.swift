import Foundation
import RingMotion

extension StageRecord {
  /// Every rest and every pairing, with each pairing's paths frame by frame.
  var listing: String {
    let judged: [String] = pairings.enumerated().map { index, judged in
      let pairing: Pairing = judged.pairing
      let lines: [String] = [pairing.contest.text, pairing.linkText] + pairing.contest.pathLines
      return (["\n\(heading(ofPairing: index))"] + lines).joined(separator: "\n  ")
    }
    return (["Rests"] + rests.map { "  \($0.text)" } + judged).joined(separator: "\n") + "\n"
  }

  func heading(ofPairing index: Int) -> String {
    "Pairing \(index + 1), \(pairings[index].isChosen ? "chosen" : "not chosen"): \(pairings[index].pairing.text)"
  }
}

extension Pairing {
  var text: String {
    "\(contest.flight.from.text) to \(contest.flight.to.text), \(span.lowerBound.text) s to \(span.upperBound.text) s"
  }

  var linkText: String {
    "link \(link.score.text), from appearance \(link.appearance.text) and motion \(link.motion.text); "
      + "likeness \(contest.flight.likeness.text)"
  }
}

extension Contest {
  /// Each model with its cost, cheapest first.
  var costLines: [String] {
    costs.sorted { ($0.value, $0.key.rawValue) < ($1.value, $1.key.rawValue) }
      .map { "\($0.key.rawValue) \($0.value.text)" }
  }

  var text: String {
    "\(verdict.rawValue), margin \(margin.text); costs: \(costLines.joined(separator: ", "))"
  }

  fileprivate var pathLines: [String] {
    flight.frames.indices.map { frame in
      let seen: [String] = Track.Role.all.compactMap { role in
        paths[role][frame].map { "\(role.rawValue) \($0.pose.text), opacity \($0.opacity(as: role).text)" }
      }
      return "\(flight.frames[frame].time.text) s: \(seen.isEmpty ? "nothing" : seen.joined(separator: "; "))"
    }
  }
}

extension Track.Role {
  static let all: [Track.Role] = [.whole, .departing, .arriving]
}

extension Rest {
  var text: String { "\(pose.text) on track \(track), \(since.text) s to \(until.text) s" }
}

extension Pose {
  var sizeText: String {
    shape == .ring ? String(format: "%.0f", diameter) : String(format: "%.0f×%.0f", width, height)
  }

  var text: String { "\(sizeText) px at " + String(format: "(%.0f, %.0f)", x, y) }
}

extension Double {
  var text: String { String(format: "%.2f", self) }
}
