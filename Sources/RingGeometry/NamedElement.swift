/// An element that is given by the rectangles of its rests, in pixels of the recording.
///
/// A rectangle may have padding, may be a tenth off, and may reach past the screen's edge.
package struct NamedElement: Sendable, Hashable {
  /// Who gave the rectangles, and so how far they and the recording can be trusted.
  package enum Origin: Sendable {
    case hand
    /// An elements file, as a test writes for each recording.
    case test
    /// The same, if the recorder dropped and held no frame, and its first and last pictures show the two rests.
    case steppedTest
  }

  /// What its rectangles say that it does.
  package enum Kind: Sendable {
    case resizes
    case moves
    /// It rests in `from`, and has no `to`.
    case comesAndGoes

    /// That of its first transition, if it starts out of sight.
    package var transitionKind: Transition.Kind {
      self == .resizes ? .resize : self == .moves ? .move : .entrance
    }
  }

  package var name: String
  package var kind: Kind
  package var from: Pose
  /// Nil to find where the element goes.
  package var to: Pose?
  package var origin: Origin
  /// Its rests as a baseline has them. Where a rectangle holds several outlines, the approved one is meant.
  package var approvedRests: [Pose] = []
  /// When the test acted, in seconds from the recording's first frame.
  package var actionTime: Double?
  /// For one that comes and goes, whether it shows when the recording starts. Nil if the pictures must tell.
  package var showsAtFirst: Bool?

  package init(name: String, from: Pose, to: Pose?, origin: Origin = .hand) {
    (self.name, kind, self.from, self.to, self.origin) = (name, .resizes, from, to, origin)
  }

  package init(name: String, at rest: Pose, origin: Origin = .hand) {
    (self.name, kind, from, to, self.origin) = (name, .comesAndGoes, rest, nil, origin)
  }

  /// The same element, which moves if its two rectangles are alike in size and lie apart.
  package func classified() -> NamedElement {
    guard let to, !from.differsInSize(from: to), from.distance(to: to) >= Self.minMovePx else { return self }
    var element: NamedElement = self
    element.kind = .moves
    return element
  }

  /// A shorter way is too near the error of measuring to show frames in between.
  private static let minMovePx: Double = 4
}

/// What became of one named element in a recording.
package struct ElementFindings: Sendable, Hashable {
  /// What was seen in the rectangles of an element that has no transition.
  package enum Absence: Sendable, Hashable {
    /// Nothing changed in or between them.
    case still
    /// This rectangle never held anything but one flat colour.
    case blank(Pose)
    /// They changed, but no change took one element from the one to the other. The likeliest was at these times.
    case unrelatedChange(seconds: ClosedRange<Double>)
    /// Only the first was given. It changed at these times, but the element was found nowhere at another size.
    case noSecondRest(seconds: ClosedRange<Double>)
    /// The two are too alike in size and place for a transition.
    case alike
    /// Its one rectangle changed at these times, but nothing came or went there.
    case stayed(seconds: ClosedRange<Double>)
    /// It stayed, and turned where it was.
    case turned(seconds: ClosedRange<Double>)
  }

  /// A time at which the element left a rest, and no flight was found.
  package struct Departure: Sendable, Hashable {
    package var rest: Pose
    package var seconds: ClosedRange<Double>
    /// Whether the picture then changes its shape, so that its rectangles may no longer hold. Else nothing arrives.
    package var isPictureReshaped: Bool

    package init(rest: Pose, seconds: ClosedRange<Double>, isPictureReshaped: Bool = false) {
      (self.rest, self.seconds, self.isPictureReshaped) = (rest, seconds, isPictureReshaped)
    }
  }

  package var element: NamedElement
  /// Its flights in both directions, in order of their start. Each has the element's name.
  package var transitions: [Transition]
  /// Set exactly when there is no transition.
  package var absence: Absence?
  /// In time order.
  package var departures: [Departure] = []

  package init(element: NamedElement, transitions: [Transition], absence: Absence? = nil) {
    (self.element, self.transitions, self.absence) = (element, transitions, absence)
  }
}
