import RingGeometry

extension Settings {
  /// Whether a recording with no transition is passed over.
  var mayBeEmpty: Bool { skipsEmpty == true || count == 0 }

  /// Those of the transitions that are checked.
  func selected(_ transitions: [Transition]) -> [Transition] {
    transitions.filter { flagLeavingOut($0) == nil }
  }

  /// The flag that leaves a transition out of the check, if one does. None leaves out a named element.
  func flagLeavingOut(_ transition: Transition) -> String? {
    transition.element == nil ? flagLeavingOut(from: transition.from, to: transition.to) : nil
  }

  /// The same for a transition between these rests.
  func flagLeavingOut(from: Pose, to: Pose) -> String? {
    if let minSizePx, max(from.width, from.height, to.width, to.height) < minSizePx { return "--min-size" }
    let isIgnored: Bool = (ignoredAreas ?? []).contains { area in
      [from, to].contains {
        (Double(area.x)...Double(area.maxX)).contains($0.x)
          && (Double(area.y)...Double(area.maxY)).contains($0.y)
      }
    }
    return isIgnored ? "--ignore" : nil
  }
}
