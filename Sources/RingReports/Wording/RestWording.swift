import RingGeometry
import RingResults

extension RestingElement {
  /// Why it was or was not paired with another rest.
  func fateWording(in units: Units) -> String {
    switch fate {
    case .stayed:
      "still there at the end"
    case .paired(let other):
      "paired with \(units.place(other))"
    case .nothingArrived:
      "not paired: it left, and nothing of another size arrived"
    case .unlikely(let other, let chance):
      "not paired: the likeliest arrival, \(units.place(other)), has a chance of \(percent(chance))"
    case .outdone(let other):
      "not paired: a likelier pair holds it or its arrival, \(units.place(other))"
    }
  }
}

extension RecordingResult {
  /// A report lists this many rests, the largest. `--verbose` has them all.
  static let maxReportedRests: Int = 20

  /// A line for each element that was found at rest, in order of time.
  func restLines(limit: Int = .max) -> [String] {
    let kept: [Int] = rests.indices.sorted { rests[$0].pose.diameter > rests[$1].pose.diameter }.prefix(limit)
      .sorted()
    let lines: [String] = kept.map { rests[$0] }.map {
      "\(fixed($0.start, 2))–\(seconds($0.end))  \(units.place($0.pose))  \($0.fateWording(in: units))"
    }
    let otherCount: Int = unlistedRestCount + rests.count - kept.count
    return lines + (otherCount > 0 ? ["and \(otherCount) more: narrow `--from` and `--to` to list them"] : [])
  }
}
