import RingGeometry

extension Scene {
  /// The most that a test's rectangle is padded by on each side.
  static let maxPaddingPt: Double = 12
  /// The most that each of its edges is off besides, as a share of the element's side.
  static let maxEdgeError: Double = 0.1

  /// The transitions of the named elements alone, in order of start. A sibling's are left out.
  package var namedTruth: [TrueTransition] { truth.filter { $0.element != nil } }

  /// One for each hero that has a transition: the exact rests of its first, in pixels.
  package var namedElements: [NamedElement] {
    var names = Set<String>()
    return truth.compactMap { transition in
      guard let name: String = transition.element, names.insert(name).inserted else { return nil }
      return NamedElement(name: name, from: transition.from.bounds, to: transition.to.bounds)
    }
  }

  /// `namedElements` as a test would give them: padded by up to 12 pt, and each edge up to a tenth off.
  package func roughNamedElements(seed: Int) -> [NamedElement] {
    var random = SeededRandom(seed: seed)
    func roughened(_ rest: Pose) -> Pose {
      rest.roughened(maxPaddingPx: Self.maxPaddingPt * pixelsPerPoint, by: &random)
    }
    return namedElements.map {
      NamedElement(name: $0.name, from: roughened($0.from), to: $0.to.map(roughened))
    }
  }

  /// The name of the element at `index` of `rings`. Nil for one that no test names.
  func name(ofElementAt index: Int) -> String? {
    guard rings[index].isNamed else { return nil }
    return index == 0 ? "hero" : "hero-\(index + 1)"
  }
}

extension Pose {
  /// As a test may give it: padded, and with each edge up to a tenth off.
  package func roughened(maxPaddingPx: Double, by random: inout SeededRandom) -> Pose {
    // Half of an edge's error comes from the place, and half from the size.
    let errors: ClosedRange<Double> = -Scene.maxEdgeError / 2...Scene.maxEdgeError / 2
    var pose: Pose = shifted(x: width * random.number(in: errors), y: height * random.number(in: errors))
    pose.width *= 1 + 2 * random.number(in: errors)
    pose.height *= 1 + 2 * random.number(in: errors)
    return pose.padded(by: random.number(in: 0...maxPaddingPx))
  }
}
