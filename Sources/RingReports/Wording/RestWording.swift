import RingMotion

extension RestingRing {
  /// Why it was or was not paired with another rest.
  func fateWording(in units: Units) -> String {
    switch fate {
    case .stayed:
      "still there at the end"
    case .followed(let other):
      "paired: followed to \(units.place(other))"
    case .matched(let other, let likeness):
      "paired: looks like \(units.place(other)), likeness \(fixed(likeness, 2))"
    case .moved(let other):
      "not paired: came to rest at about the same size, \(units.place(other))"
    case .partOf(let other):
      "not paired: part of the larger ring, \(units.place(other))"
    case .obscured:
      "not paired: it faded or was covered, but never left"
    case .nothingArrived:
      "not paired: it left, and no ring of another size arrived"
    case .unlike(let other, let likeness):
      "not paired: looks unlike the arrival, \(units.place(other)), likeness \(fixed(likeness, 2))"
    case .unlinked(let other):
      "not paired: looks like the arrival, \(units.place(other)), but the frames between do not link them"
    case .partnerTaken(let other):
      "not paired: another departure better explains the arrival, \(units.place(other))"
    }
  }
}

/// What a recording with no transition showed instead, and what to try.
package func describeAbsence(of findings: Findings, in units: Units) -> String {
  let rests: [RestingRing] = findings.rests
  guard let largest: RestingRing = rests.max(by: { $0.pose.diameter < $1.pose.diameter }) else {
    return "No transition: the screen changed, but no ring of 16 px or more was seen at rest. "
      + "Check that the ring is on screen and still for a moment before and after it moves."
  }
  var moved: Int = 0
  var left: Int = 0
  for rest in rests {
    switch rest.fate {
    case .moved: moved += 1
    case .nothingArrived, .unlike, .unlinked, .partnerTaken: left += 1
    default: break
    }
  }
  let changes: [String] = [(moved, "moved at the same size"), (left, "left with no look-alike arriving")]
    .filter { $0.0 > 0 }.map { "\($0.0) \($0.1)" }
  let total: Int = rests.count + findings.unlistedRestCount
  return "No transition: saw \(counted(total, "ring")) at rest, \(total == 1 ? "" : "the largest ")"
    + "\(units.place(largest.pose)). "
    + (changes.isEmpty ? "No ring changed size" : "Of these, " + listed(changes, joiner: "and"))
    + ". `--verbose` lists what became of each."
}
