import Foundation
import RingGeometry
import RingResults

extension Curve {
  /// The curve as a developer would type it. SwiftUI's spelling stands in when no platform is named.
  func code(for platform: Platform?) -> String {
    switch platform ?? .swiftUI {
    case .swiftUI: swiftUICode
    case .uiKit: uiKitCode
    case .compose: composeCode
    case .androidViews: androidViewsCode
    case .flutter: flutterCode
    case .reactNative: reactNativeCode
    case .web: webCode
    }
  }

  /// "fit error 0.3%". A named curve that the platform can only spell in numbers gets its name too.
  func fitNote(for platform: Platform?) -> String {
    let isInNumbers: Bool =
      kind != .cubicBezier && controlPoints != nil
      && [points(), points("f"), pointPair].contains(where: code(for: platform).contains)
    return (isInNumbers ? "\(kind.rawValue), " : "") + "fit error \(percent(fitError, decimals: 1))"
  }

  private var inSeconds: String { trimmed(duration, 2) }
  private var inMilliseconds: String { fixed((duration * 100).rounded() * 10, 0) }

  // A spring of mass 1, in the terms that other frameworks take.
  private var angularFrequency: Double { 2 * .pi / duration }
  private var dampingRatio: Double { bounce >= 0 ? 1 - bounce : 1 / (1 + bounce) }
  private var ratio: String { trimmed(dampingRatio, 2) }
  private var stiffness: String { fixed(angularFrequency * angularFrequency, 0) }
  private var physics: String {
    "mass: 1, stiffness: \(stiffness), damping: \(trimmed(2 * dampingRatio * angularFrequency, 1))"
  }

  private var coordinates: [String] {
    (controlPoints.map { [$0.x1, $0.y1, $0.x2, $0.y2] } ?? [0, 0, 1, 1]).map { trimmed($0, 2) }
  }

  /// "0.4, 0, 0.2, 1", with `suffix` after each number.
  private func points(_ suffix: String = "") -> String {
    coordinates.map { $0 + suffix }.joined(separator: ", ")
  }

  private var pointPair: String {
    let values: [String] = coordinates
    return "controlPoint1: CGPoint(x: \(values[0]), y: \(values[1])), "
      + "controlPoint2: CGPoint(x: \(values[2]), y: \(values[3]))"
  }

  /// The four that Apple's frameworks name.
  private var appleName: String? {
    [.linear: "linear", .easeIn: "easeIn", .easeOut: "easeOut", .easeInOut: "easeInOut"][kind]
  }

  private var swiftUICode: String {
    if kind == .spring { return ".spring(duration: \(inSeconds), bounce: \(trimmed(bounce, 2)))" }
    return appleName.map { ".\($0)(duration: \(inSeconds))" }
      ?? ".timingCurve(\(points()), duration: \(inSeconds))"
  }

  private var uiKitCode: String {
    if kind == .spring {
      return "UIView.animate(springDuration: \(inSeconds), bounce: \(trimmed(bounce, 2)))"
    }
    return "UIViewPropertyAnimator(duration: \(inSeconds), \(appleName.map { "curve: .\($0)" } ?? pointPair))"
  }

  private var composeCode: String {
    if kind == .spring { return "spring(dampingRatio = \(ratio)f, stiffness = \(stiffness)f)" }
    let names: [Kind: String] = [
      .linear: "LinearEasing", .ease: "Ease", .easeIn: "EaseIn", .easeOut: "EaseOut", .easeInOut: "EaseInOut",
      .fastOutSlowIn: "FastOutSlowInEasing",
    ]
    return "tween(\(inMilliseconds), easing = \(names[kind] ?? "CubicBezierEasing(\(points("f")))"))"
  }

  private var androidViewsCode: String {
    if kind == .spring { return "SpringForce().setDampingRatio(\(ratio)f).setStiffness(\(stiffness)f)" }
    let names: [Kind: String] = [
      .linear: "LinearInterpolator()", .fastOutSlowIn: "FastOutSlowInInterpolator()",
    ]
    return
      "setDuration(\(inMilliseconds)).setInterpolator(\(names[kind] ?? "PathInterpolator(\(points("f")))"))"
  }

  private var flutterCode: String {
    if kind == .spring {
      return "SpringDescription.withDampingRatio(mass: 1, stiffness: \(stiffness), ratio: \(ratio))"
    }
    let name: String? = appleName ?? [.ease: "ease", .fastOutSlowIn: "fastOutSlowIn"][kind]
    return "duration: Duration(milliseconds: \(inMilliseconds)), "
      + "curve: \(name.map { "Curves.\($0)" } ?? "Cubic(\(points()))")"
  }

  /// Reanimated's. Its `Easing.ease` is not CSS's, so only `linear` goes by name.
  private var reactNativeCode: String {
    if kind == .spring { return "withSpring(to, { \(physics) })" }
    let easing: String = kind == .linear ? "linear" : "bezier(\(points()))"
    return "withTiming(to, { duration: \(inMilliseconds), easing: Easing.\(easing) })"
  }

  /// CSS, which has no spring: that is Motion's.
  private var webCode: String {
    switch kind {
    case .spring: "{ type: \"spring\", \(physics) }"
    case .fastOutSlowIn, .cubicBezier: "\(inMilliseconds)ms cubic-bezier(\(points()))"
    case .linear, .ease, .easeIn, .easeOut, .easeInOut: "\(inMilliseconds)ms \(kind.rawValue)"
    }
  }
}
