import RingGeometry

/// What a recording with no transition showed instead, and what to try.
package func describeAbsence(of findings: Findings, in units: Units, includesBoxes: Bool = false) -> String {
  let noun: String = includesBoxes ? "element" : "ring"
  let rests: [RestingElement] = findings.rests
  guard let largest: RestingElement = rests.max(by: { $0.pose.diameter < $1.pose.diameter }) else {
    return "No transition: the screen changed, but no \(noun) of 16 px or more was seen at rest. "
      + "Check that the \(noun) is on screen and still for a moment before and after it moves."
  }
  let leftCount: Int = rests.count { $0.fate != .stayed }
  let total: Int = rests.count + findings.unlistedRestCount
  return "No transition: saw \(counted(total, noun)) at rest, \(total == 1 ? "" : "the largest ")"
    + "\(units.place(largest.pose)). "
    + (leftCount == 0 ? "No \(noun) changed size." : "Of these, \(leftCount) left with no partner found.")
}

extension LikelyPair {
  /// Where and when it is, with the flag that would judge it.
  package func suggestion(in units: Units) -> String {
    "A possible pair at \(timeSpan(seconds)): \(units.route(from: route.from, to: route.to)). "
      + "To judge it, add `\(route.elementFlag)`."
  }
}

extension Route {
  /// The flag that names an element with these rests.
  package var elementFlag: String {
    let rectangles: [String] = [from, to].map { pose in
      [pose.sides.x, pose.sides.y, pose.width, pose.height].map { fixed($0, 0) }.joined(separator: ",")
    }
    return "--element=\(rectangles.joined(separator: ":"))"
  }
}
