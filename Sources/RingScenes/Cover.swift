import RingGeometry

/// A page that comes and goes over the backdrop, under the elements that are in flight or open.
struct Cover: Hashable {
  enum Entrance {
    case fade
    case push
  }

  /// How it lies over the backdrop at one moment.
  struct Placement: Equatable {
    var opacity: Double
    var leftPx: Int = 0
    /// Where it has pushed the backdrop's left edge to.
    var backdropLeftPx: Int = 0
  }

  var page: Backdrop
  var entrance: Entrance = .fade
  /// Under 1 for a scrim, which can only fade.
  var opacity: Double = 1
  var isShownAtFirst: Bool = false
  /// In time order. Each shows it if it was hidden, and hides it if it was shown.
  var changes: [Curve] = []

  /// Nil while it is hidden.
  func placement(at time: Double, widthPx: Int) -> Placement? {
    let presence: Double = presence(at: time)
    switch entrance {
    case .fade:
      // An 8-bit picture cannot show a finer step, and a spring's tail would never end.
      let rounded: Double = (presence * 256).rounded() / 256
      return rounded > 0 ? Placement(opacity: opacity * rounded) : nil
    case .push:
      let shiftsPx: (old: Double, new: Double) = Scene.Push.shifts(at: presence, width: Double(widthPx))
      let placement = Placement(
        opacity: opacity, leftPx: Int(shiftsPx.new.rounded()), backdropLeftPx: Int(shiftsPx.old.rounded()))
      return placement.leftPx < widthPx ? placement : nil
    }
  }

  /// From 0 when it is hidden to 1 when it is shown.
  private func presence(at time: Double) -> Double {
    guard let index: Int = changes.lastIndex(where: { $0.start < time }) else {
      return isShownAtFirst ? 1 : 0
    }
    let progress: Double = min(changes[index].progress(at: time), 1)
    let isLeaving: Bool = index.isMultiple(of: 2) == isShownAtFirst
    return isLeaving ? 1 - progress : progress
  }
}
