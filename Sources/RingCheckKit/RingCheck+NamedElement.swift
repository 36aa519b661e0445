import RingCheckCore
import RingGeometry

extension RingCheck {
  /// Anything visible, text and icons too, given by the rectangle of each rest.
  public struct NamedElement: Sendable, Hashable {
    /// What results call it. Nil for "element 1", "element 2" and so on.
    public var name: String?
    /// It may have padding, and may reach past the screen's edge.
    public var from: Region
    /// Nil to have ringcheck find where the element goes.
    public var to: Region?
    private var comesAndGoes: Bool = false

    /// One that changes its size or moves.
    public init(name: String? = nil, from: Region, to: Region? = nil) {
      (self.name, self.from, self.to) = (name, from, to)
    }

    /// One that comes or goes. `from` is then the rectangle in which it rests.
    public init(name: String? = nil, at rest: Region) {
      (self.name, from, comesAndGoes) = (name, rest, true)
    }

    func value() throws(InputError) -> RingGeometry.NamedElement {
      let name: String = try SettingValue.elementName(name ?? "")
      return comesAndGoes && to == nil
        ? RingGeometry.NamedElement(name: name, at: try from.rest())
        : RingGeometry.NamedElement(name: name, from: try from.rest(), to: try to?.rest())
    }
  }
}

extension RingCheck.Region {
  fileprivate func rest() throws(InputError) -> Pose {
    try SettingValue.rest(x: Double(x), y: Double(y), width: Double(width), height: Double(height))
  }
}
